% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("T-45 Power Armor").
legal("T-45 Power Armor").
mana_value("T-45 Power Armor",2).
printed("T-45 Power Armor",type(artifact)).
printed("T-45 Power Armor",subtype(artifact,"Equipment")).
printed("T-45 Power Armor",keyword("equip")).
printed("T-45 Power Armor",ability(("T-45 Power Armor",1))).
ability(("T-45 Power Armor",1),triggered).
triggers(("T-45 Power Armor",1),enters(filter(self,anything))).
instruction(("T-45 Power Armor",1),1,game,might(life)).
printed("T-45 Power Armor",ability(("T-45 Power Armor",2))).
ability(("T-45 Power Armor",2),static).
continuous(("T-45 Power Armor",2),1,filter(attached,anything),always).
change(("T-45 Power Armor",2),1,boost(3,3)).
governs(("T-45 Power Armor",2),stays_tapped,filter(attached,anything),always).
printed("T-45 Power Armor",ability(("T-45 Power Armor",3))).
ability(("T-45 Power Armor",3),triggered).
may_trigger(("T-45 Power Armor",3),turn_begins(you)).
instruction(("T-45 Power Armor",3),1,game,might(life)).
instruction(("T-45 Power Armor",3),1,all,might(tapped)).
instruction(("T-45 Power Armor",3),1,all,might(counters)).
printed("T-45 Power Armor",ability(("T-45 Power Armor",4))).
ability(("T-45 Power Armor",4),activated).
targeted(("T-45 Power Armor",4)).
target(("T-45 Power Armor",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("T-45 Power Armor",4),1,slot(1),attach).

card("T.A.P.P.E.R.").
printed_size("T.A.P.P.E.R.",1,2).
mana_value("T.A.P.P.E.R.",1).
cost_symbol("T.A.P.P.E.R.",1,w).
identity("T.A.P.P.E.R.",w).
printed("T.A.P.P.E.R.",type(artifact)).
printed("T.A.P.P.E.R.",type(creature)).
printed("T.A.P.P.E.R.",subtype(creature,"Clown")).
printed("T.A.P.P.E.R.",subtype(creature,"Robot")).
printed("T.A.P.P.E.R.",color(w)).
printed("T.A.P.P.E.R.",ability(("T.A.P.P.E.R.",1))).
ability(("T.A.P.P.E.R.",1),activated).
tap_cost(("T.A.P.P.E.R.",1)).
targeted(("T.A.P.P.E.R.",1)).
cost(("T.A.P.P.E.R.",1),unknown).
target(("T.A.P.P.E.R.",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("T.A.P.P.E.R.",1),1,slot(1),tap).

card("Tabaxi Toucaneers").
legal("Tabaxi Toucaneers").
printed_size("Tabaxi Toucaneers",3,2).
mana_value("Tabaxi Toucaneers",5).
cost_symbol("Tabaxi Toucaneers",1,w).
identity("Tabaxi Toucaneers",w).
printed("Tabaxi Toucaneers",type(creature)).
printed("Tabaxi Toucaneers",subtype(creature,"Cat")).
printed("Tabaxi Toucaneers",subtype(creature,"Ranger")).
printed("Tabaxi Toucaneers",color(w)).
printed("Tabaxi Toucaneers",keyword("flying")).
printed("Tabaxi Toucaneers",keyword("myriad")).

card("Tablet of Compleation").
legal("Tablet of Compleation").
mana_value("Tablet of Compleation",2).
printed("Tablet of Compleation",type(artifact)).
printed("Tablet of Compleation",ability(("Tablet of Compleation",1))).
ability(("Tablet of Compleation",1),activated).
tap_cost(("Tablet of Compleation",1)).
instruction(("Tablet of Compleation",1),1,self,put("oil",1)).
printed("Tablet of Compleation",ability(("Tablet of Compleation",2))).
ability(("Tablet of Compleation",2),activated).
tap_cost(("Tablet of Compleation",2)).
adds(("Tablet of Compleation",2),mana(c,1)).
restriction(("Tablet of Compleation",2),only_if(at_least(total(counters("oil"),filter(self,anything)),2))).
instruction(("Tablet of Compleation",2),1,game,might(mana)).
printed("Tablet of Compleation",ability(("Tablet of Compleation",3))).
ability(("Tablet of Compleation",3),activated).
tap_cost(("Tablet of Compleation",3)).
restriction(("Tablet of Compleation",3),only_if(at_least(total(counters("oil"),filter(self,anything)),5))).
instruction(("Tablet of Compleation",3),1,game,draw).

card("Tablet of Discovery").
mana_value("Tablet of Discovery",3).
cost_symbol("Tablet of Discovery",1,r).
identity("Tablet of Discovery",r).
printed("Tablet of Discovery",type(artifact)).
printed("Tablet of Discovery",color(r)).
printed("Tablet of Discovery",ability(("Tablet of Discovery",1))).
ability(("Tablet of Discovery",1),triggered).
triggers(("Tablet of Discovery",1),enters(filter(self,anything))).
instruction(("Tablet of Discovery",1),1,game,might(cards)).
printed("Tablet of Discovery",ability(("Tablet of Discovery",2))).
ability(("Tablet of Discovery",2),activated).
tap_cost(("Tablet of Discovery",2)).
adds(("Tablet of Discovery",2),mana(r,1)).
instruction(("Tablet of Discovery",2),1,game,might(mana)).
printed("Tablet of Discovery",ability(("Tablet of Discovery",3))).
ability(("Tablet of Discovery",3),activated).
tap_cost(("Tablet of Discovery",3)).
adds(("Tablet of Discovery",3),mana(r,2)).
spending(("Tablet of Discovery",3),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Tablet of Discovery",3),1,game,might(mana)).

card("Tablet of Epityr").
legal("Tablet of Epityr").
mana_value("Tablet of Epityr",1).
printed("Tablet of Epityr",type(artifact)).
printed("Tablet of Epityr",ability(("Tablet of Epityr",1))).
ability(("Tablet of Epityr",1),triggered).
triggers(("Tablet of Epityr",1),dies(filter(battlefield(you),type(artifact)))).
instruction(("Tablet of Epityr",1),1,game,might(life)).

card("Tablet of the Guilds").
legal("Tablet of the Guilds").
mana_value("Tablet of the Guilds",2).
printed("Tablet of the Guilds",type(artifact)).
choice("Tablet of the Guilds",color,colors).
choice("Tablet of the Guilds",second_color,colors).
printed("Tablet of the Guilds",ability(("Tablet of the Guilds",1))).
ability(("Tablet of the Guilds",1),static).
printed("Tablet of the Guilds",ability(("Tablet of the Guilds",2))).
ability(("Tablet of the Guilds",2),triggered).
triggers(("Tablet of the Guilds",2),cast(you,filter(self,anything))).
triggers_if(("Tablet of the Guilds",2),unknown).
instruction(("Tablet of the Guilds",2),1,game,might(life)).

card("Taborax, Hope's Demise").
legal("Taborax, Hope's Demise").
printed_size("Taborax, Hope's Demise",2,2).
mana_value("Taborax, Hope's Demise",3).
cost_symbol("Taborax, Hope's Demise",1,b).
identity("Taborax, Hope's Demise",b).
printed("Taborax, Hope's Demise",supertype(legendary)).
printed("Taborax, Hope's Demise",type(creature)).
printed("Taborax, Hope's Demise",subtype(creature,"Demon")).
printed("Taborax, Hope's Demise",subtype(creature,"Cleric")).
printed("Taborax, Hope's Demise",color(b)).
printed("Taborax, Hope's Demise",keyword("flying")).
printed("Taborax, Hope's Demise",ability(("Taborax, Hope's Demise",1))).
ability(("Taborax, Hope's Demise",1),static).
continuous(("Taborax, Hope's Demise",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),5)).
change(("Taborax, Hope's Demise",1),1,add(keyword("lifelink"))).
printed("Taborax, Hope's Demise",ability(("Taborax, Hope's Demise",2))).
ability(("Taborax, Hope's Demise",2),triggered).
triggers(("Taborax, Hope's Demise",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Taborax, Hope's Demise",2),1,self,put("+1/+1",1)).
instruction(("Taborax, Hope's Demise",2),2,game,might(cards)).
instruction(("Taborax, Hope's Demise",2),2,game,might(life)).

card("Tackle Artist").
printed_size("Tackle Artist",4,3).
mana_value("Tackle Artist",4).
cost_symbol("Tackle Artist",1,r).
identity("Tackle Artist",r).
printed("Tackle Artist",type(creature)).
printed("Tackle Artist",subtype(creature,"Orc")).
printed("Tackle Artist",subtype(creature,"Sorcerer")).
printed("Tackle Artist",color(r)).
printed("Tackle Artist",keyword("trample")).
printed("Tackle Artist",ability(("Tackle Artist",1))).
ability(("Tackle Artist",1),triggered).
triggers(("Tackle Artist",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Tackle Artist",1),1,self,might(counters)).

card("Tactical Advantage").
mana_value("Tactical Advantage",1).
cost_symbol("Tactical Advantage",1,w).
identity("Tactical Advantage",w).
printed("Tactical Advantage",type(instant)).
printed("Tactical Advantage",color(w)).
printed("Tactical Advantage",ability(("Tactical Advantage",1))).
ability(("Tactical Advantage",1),spell).
targeted(("Tactical Advantage",1)).
lasting(("Tactical Advantage",1)).
continuous(("Tactical Advantage",1),1,filter(target,anything),always).
change(("Tactical Advantage",1),1,boost(2,2)).
target(("Tactical Advantage",1),1,1,1,unknown).
instruction(("Tactical Advantage",1),1,slot(1),boost(2,2)).

card("Tadeas, Juniper Ascendant").
legal("Tadeas, Juniper Ascendant").
printed_size("Tadeas, Juniper Ascendant",1,3).
mana_value("Tadeas, Juniper Ascendant",4).
cost_symbol("Tadeas, Juniper Ascendant",1,g).
cost_symbol("Tadeas, Juniper Ascendant",2,w).
identity("Tadeas, Juniper Ascendant",w).
identity("Tadeas, Juniper Ascendant",g).
printed("Tadeas, Juniper Ascendant",supertype(legendary)).
printed("Tadeas, Juniper Ascendant",type(creature)).
printed("Tadeas, Juniper Ascendant",subtype(creature,"Human")).
printed("Tadeas, Juniper Ascendant",subtype(creature,"Monk")).
printed("Tadeas, Juniper Ascendant",color(w)).
printed("Tadeas, Juniper Ascendant",color(g)).
printed("Tadeas, Juniper Ascendant",keyword("reach")).
printed("Tadeas, Juniper Ascendant",ability(("Tadeas, Juniper Ascendant",1))).
ability(("Tadeas, Juniper Ascendant",1),static).
continuous(("Tadeas, Juniper Ascendant",1),1,filter(self,anything),non(exists(filter(only(self,attacking),anything)))).
change(("Tadeas, Juniper Ascendant",1),1,add(keyword("hexproof"))).
printed("Tadeas, Juniper Ascendant",ability(("Tadeas, Juniper Ascendant",2))).
ability(("Tadeas, Juniper Ascendant",2),triggered).
printed("Tadeas, Juniper Ascendant",ability(("Tadeas, Juniper Ascendant",3))).
ability(("Tadeas, Juniper Ascendant",3),triggered).

card("Taeko, the Patient Avalanche").
legal("Taeko, the Patient Avalanche").
printed_size("Taeko, the Patient Avalanche",4,5).
mana_value("Taeko, the Patient Avalanche",4).
cost_symbol("Taeko, the Patient Avalanche",1,u).
identity("Taeko, the Patient Avalanche",u).
identity("Taeko, the Patient Avalanche",b).
printed("Taeko, the Patient Avalanche",supertype(legendary)).
printed("Taeko, the Patient Avalanche",type(creature)).
printed("Taeko, the Patient Avalanche",subtype(creature,"Turtle")).
printed("Taeko, the Patient Avalanche",subtype(creature,"Ninja")).
printed("Taeko, the Patient Avalanche",color(u)).
printed("Taeko, the Patient Avalanche",ability(("Taeko, the Patient Avalanche",1))).
ability(("Taeko, the Patient Avalanche",1),static).
on_entering(("Taeko, the Patient Avalanche",1)).
instruction(("Taeko, the Patient Avalanche",1),1,self,tap).
printed("Taeko, the Patient Avalanche",ability(("Taeko, the Patient Avalanche",2))).
ability(("Taeko, the Patient Avalanche",2),triggered).
triggers(("Taeko, the Patient Avalanche",2),leaves(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Taeko, the Patient Avalanche",2),unknown).
instruction(("Taeko, the Patient Avalanche",2),1,self,put("+1/+1",1)).
printed("Taeko, the Patient Avalanche",ability(("Taeko, the Patient Avalanche",3))).
ability(("Taeko, the Patient Avalanche",3),triggered).

card("Tah-Crop Elite").
legal("Tah-Crop Elite").
printed_size("Tah-Crop Elite",2,2).
mana_value("Tah-Crop Elite",4).
cost_symbol("Tah-Crop Elite",1,w).
identity("Tah-Crop Elite",w).
printed("Tah-Crop Elite",type(creature)).
printed("Tah-Crop Elite",subtype(creature,"Bird")).
printed("Tah-Crop Elite",subtype(creature,"Warrior")).
printed("Tah-Crop Elite",color(w)).
printed("Tah-Crop Elite",keyword("flying")).
printed("Tah-Crop Elite",ability(("Tah-Crop Elite",1))).
ability(("Tah-Crop Elite",1),static).
ability(("Tah-Crop Elite",2),static).
lasting(("Tah-Crop Elite",2)).
continuous(("Tah-Crop Elite",2),1,filter(battlefield(you),type(creature)),always).
change(("Tah-Crop Elite",2),1,boost(1,1)).

card("Tah-Crop Skirmisher").
legal("Tah-Crop Skirmisher").
printed_size("Tah-Crop Skirmisher",2,1).
mana_value("Tah-Crop Skirmisher",2).
cost_symbol("Tah-Crop Skirmisher",1,u).
identity("Tah-Crop Skirmisher",u).
printed("Tah-Crop Skirmisher",type(creature)).
printed("Tah-Crop Skirmisher",subtype(creature,"Snake")).
printed("Tah-Crop Skirmisher",subtype(creature,"Warrior")).
printed("Tah-Crop Skirmisher",color(u)).
printed("Tah-Crop Skirmisher",keyword("embalm")).

card("Tah-Crop Skirmisher Token").
true_name("Tah-Crop Skirmisher Token","Tah-Crop Skirmisher").
token_card("Tah-Crop Skirmisher Token").
printed_size("Tah-Crop Skirmisher Token",2,1).
printed("Tah-Crop Skirmisher Token",type(creature)).
printed("Tah-Crop Skirmisher Token",subtype(creature,"Zombie")).
printed("Tah-Crop Skirmisher Token",subtype(creature,"Naga")).
printed("Tah-Crop Skirmisher Token",subtype(creature,"Warrior")).
printed("Tah-Crop Skirmisher Token",color(w)).

card("Tahngarth").
printed("Tahngarth",type(vanguard)).
printed("Tahngarth",ability(("Tahngarth",1))).
ability(("Tahngarth",1),static).
continuous(("Tahngarth",1),1,filter(battlefield(you),type(creature)),always).
change(("Tahngarth",1),1,add(keyword("haste"))).

card("Tahngarth, First Mate").
legal("Tahngarth, First Mate").
printed_size("Tahngarth, First Mate",5,5).
mana_value("Tahngarth, First Mate",4).
cost_symbol("Tahngarth, First Mate",1,r).
cost_symbol("Tahngarth, First Mate",2,g).
identity("Tahngarth, First Mate",r).
identity("Tahngarth, First Mate",g).
printed("Tahngarth, First Mate",supertype(legendary)).
printed("Tahngarth, First Mate",type(creature)).
printed("Tahngarth, First Mate",subtype(creature,"Minotaur")).
printed("Tahngarth, First Mate",subtype(creature,"Warrior")).
printed("Tahngarth, First Mate",color(r)).
printed("Tahngarth, First Mate",color(g)).
printed("Tahngarth, First Mate",ability(("Tahngarth, First Mate",1))).
ability(("Tahngarth, First Mate",1),static).
printed("Tahngarth, First Mate",ability(("Tahngarth, First Mate",2))).
ability(("Tahngarth, First Mate",2),triggered).
lasting(("Tahngarth, First Mate",2)).
unmodelled(("Tahngarth, First Mate",2),control,filter(target,anything)).

card("Tahngarth, Talruum Hero").
legal("Tahngarth, Talruum Hero").
printed_size("Tahngarth, Talruum Hero",4,4).
mana_value("Tahngarth, Talruum Hero",5).
cost_symbol("Tahngarth, Talruum Hero",1,r).
cost_symbol("Tahngarth, Talruum Hero",2,r).
identity("Tahngarth, Talruum Hero",r).
printed("Tahngarth, Talruum Hero",supertype(legendary)).
printed("Tahngarth, Talruum Hero",type(creature)).
printed("Tahngarth, Talruum Hero",subtype(creature,"Minotaur")).
printed("Tahngarth, Talruum Hero",subtype(creature,"Warrior")).
printed("Tahngarth, Talruum Hero",color(r)).
printed("Tahngarth, Talruum Hero",keyword("vigilance")).
printed("Tahngarth, Talruum Hero",ability(("Tahngarth, Talruum Hero",1))).
ability(("Tahngarth, Talruum Hero",1),activated).
tap_cost(("Tahngarth, Talruum Hero",1)).
targeted(("Tahngarth, Talruum Hero",1)).
target(("Tahngarth, Talruum Hero",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tahngarth, Talruum Hero",1),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Tahngarth, Talruum Hero",1),2,self,might(damage)).
instruction(("Tahngarth, Talruum Hero",1),2,slot(1),might(damage)).
instruction(("Tahngarth, Talruum Hero",1),2,game,might(life)).

card("Tahngarth's Glare").
legal("Tahngarth's Glare").
mana_value("Tahngarth's Glare",1).
cost_symbol("Tahngarth's Glare",1,r).
identity("Tahngarth's Glare",r).
printed("Tahngarth's Glare",type(sorcery)).
printed("Tahngarth's Glare",color(r)).
printed("Tahngarth's Glare",ability(("Tahngarth's Glare",1))).
ability(("Tahngarth's Glare",1),spell).
targeted(("Tahngarth's Glare",1)).
target(("Tahngarth's Glare",1),1,1,1,player(opponents)).

card("Tahngarth's Rage").
legal("Tahngarth's Rage").
mana_value("Tahngarth's Rage",1).
cost_symbol("Tahngarth's Rage",1,r).
identity("Tahngarth's Rage",r).
printed("Tahngarth's Rage",type(enchantment)).
printed("Tahngarth's Rage",subtype(enchantment,"Aura")).
printed("Tahngarth's Rage",color(r)).
printed("Tahngarth's Rage",keyword("enchant")).
printed("Tahngarth's Rage",ability(("Tahngarth's Rage",1))).
ability(("Tahngarth's Rage",1),static).
enchants(("Tahngarth's Rage",1)).
target(("Tahngarth's Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tahngarth's Rage",ability(("Tahngarth's Rage",2))).
ability(("Tahngarth's Rage",2),static).
continuous(("Tahngarth's Rage",2),1,filter(attached,anything),exists(filter(only(attached,attacking),anything))).
change(("Tahngarth's Rage",2),1,boost(3,0)).
continuous(("Tahngarth's Rage",2),2,filter(attached,anything),non(exists(filter(only(attached,attacking),anything)))).
change(("Tahngarth's Rage",2),2,boost(-2,-1)).
governs(("Tahngarth's Rage",2),unread(shrinking),all,always).

card("Taiga").
legal("Taiga").
identity("Taiga",r).
identity("Taiga",g).
printed("Taiga",type(land)).
printed("Taiga",subtype(land,"Mountain")).
printed("Taiga",subtype(land,"Forest")).

card("Taiga Stadium").
identity("Taiga Stadium",r).
identity("Taiga Stadium",g).
printed("Taiga Stadium",type(land)).
printed("Taiga Stadium",ability(("Taiga Stadium",1))).
ability(("Taiga Stadium",1),static).
on_entering(("Taiga Stadium",1)).
instruction(("Taiga Stadium",1),1,self,tap).
guard(("Taiga Stadium",1),1,only_if(non(either(either(exists(filter(except(battlefield(you),self),color(w))),exists(filter(except(battlefield(you),self),color(u)))),exists(filter(except(battlefield(you),self),color(b))))))).
printed("Taiga Stadium",ability(("Taiga Stadium",2))).
ability(("Taiga Stadium",2),activated).
tap_cost(("Taiga Stadium",2)).
adds(("Taiga Stadium",2),mana(or(r,g),1)).
instruction(("Taiga Stadium",2),1,game,might(mana)).

card("Taigam, Master Opportunist").
legal("Taigam, Master Opportunist").
printed_size("Taigam, Master Opportunist",2,2).
mana_value("Taigam, Master Opportunist",2).
cost_symbol("Taigam, Master Opportunist",1,u).
identity("Taigam, Master Opportunist",u).
printed("Taigam, Master Opportunist",supertype(legendary)).
printed("Taigam, Master Opportunist",type(creature)).
printed("Taigam, Master Opportunist",subtype(creature,"Human")).
printed("Taigam, Master Opportunist",subtype(creature,"Monk")).
printed("Taigam, Master Opportunist",color(u)).
printed("Taigam, Master Opportunist",ability(("Taigam, Master Opportunist",1))).
ability(("Taigam, Master Opportunist",1),triggered).
lasting(("Taigam, Master Opportunist",1)).
continuous(("Taigam, Master Opportunist",1),1,filter(target,anything),always).
change(("Taigam, Master Opportunist",1),1,add(keyword("suspend"))).
may_trigger(("Taigam, Master Opportunist",1),cast(you,filter(self,anything))).
instruction(("Taigam, Master Opportunist",1),1,future,might(anything)).

card("Taigam, Ojutai Master").
legal("Taigam, Ojutai Master").
printed_size("Taigam, Ojutai Master",3,4).
mana_value("Taigam, Ojutai Master",4).
cost_symbol("Taigam, Ojutai Master",1,w).
cost_symbol("Taigam, Ojutai Master",2,u).
identity("Taigam, Ojutai Master",w).
identity("Taigam, Ojutai Master",u).
printed("Taigam, Ojutai Master",supertype(legendary)).
printed("Taigam, Ojutai Master",type(creature)).
printed("Taigam, Ojutai Master",subtype(creature,"Human")).
printed("Taigam, Ojutai Master",subtype(creature,"Monk")).
printed("Taigam, Ojutai Master",color(w)).
printed("Taigam, Ojutai Master",color(u)).
printed("Taigam, Ojutai Master",ability(("Taigam, Ojutai Master",1))).
ability(("Taigam, Ojutai Master",1),static).
governs(("Taigam, Ojutai Master",1),unread(countering),all,always).
printed("Taigam, Ojutai Master",ability(("Taigam, Ojutai Master",2))).
ability(("Taigam, Ojutai Master",2),triggered).
lasting(("Taigam, Ojutai Master",2)).
continuous(("Taigam, Ojutai Master",2),1,filter(target,anything),always).
change(("Taigam, Ojutai Master",2),1,add(keyword("rebound"))).
may_trigger(("Taigam, Ojutai Master",2),cast(you,filter(self,anything))).
triggers_if(("Taigam, Ojutai Master",2),unknown).
instruction(("Taigam, Ojutai Master",2),1,all,might(traits)).

card("Taigam, Sidisi's Hand").
legal("Taigam, Sidisi's Hand").
printed_size("Taigam, Sidisi's Hand",3,4).
mana_value("Taigam, Sidisi's Hand",5).
cost_symbol("Taigam, Sidisi's Hand",1,u).
cost_symbol("Taigam, Sidisi's Hand",2,b).
identity("Taigam, Sidisi's Hand",u).
identity("Taigam, Sidisi's Hand",b).
printed("Taigam, Sidisi's Hand",supertype(legendary)).
printed("Taigam, Sidisi's Hand",type(creature)).
printed("Taigam, Sidisi's Hand",subtype(creature,"Human")).
printed("Taigam, Sidisi's Hand",subtype(creature,"Wizard")).
printed("Taigam, Sidisi's Hand",color(u)).
printed("Taigam, Sidisi's Hand",color(b)).
printed("Taigam, Sidisi's Hand",ability(("Taigam, Sidisi's Hand",1))).
ability(("Taigam, Sidisi's Hand",1),static).
printed("Taigam, Sidisi's Hand",ability(("Taigam, Sidisi's Hand",2))).
ability(("Taigam, Sidisi's Hand",2),triggered).
may_trigger(("Taigam, Sidisi's Hand",2),turn_begins(you)).
instruction(("Taigam, Sidisi's Hand",2),1,game,might(cards)).
printed("Taigam, Sidisi's Hand",ability(("Taigam, Sidisi's Hand",3))).
ability(("Taigam, Sidisi's Hand",3),activated).
tap_cost(("Taigam, Sidisi's Hand",3)).
targeted(("Taigam, Sidisi's Hand",3)).
lasting(("Taigam, Sidisi's Hand",3)).
unmodelled(("Taigam, Sidisi's Hand",3),size,filter(target,anything)).
cost(("Taigam, Sidisi's Hand",3),x).
cost(("Taigam, Sidisi's Hand",3),give(exile,x,filter(graveyard(you),anything))).
target(("Taigam, Sidisi's Hand",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taigam, Sidisi's Hand",3),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Taigam's Scheming").
legal("Taigam's Scheming").
mana_value("Taigam's Scheming",2).
cost_symbol("Taigam's Scheming",1,u).
identity("Taigam's Scheming",u).
printed("Taigam's Scheming",type(sorcery)).
printed("Taigam's Scheming",color(u)).
printed("Taigam's Scheming",ability(("Taigam's Scheming",1))).
ability(("Taigam's Scheming",1),spell).
instruction(("Taigam's Scheming",1),1,game,might(cards)).

card("Taigam's Strike").
legal("Taigam's Strike").
mana_value("Taigam's Strike",4).
cost_symbol("Taigam's Strike",1,u).
identity("Taigam's Strike",u).
printed("Taigam's Strike",type(sorcery)).
printed("Taigam's Strike",color(u)).
printed("Taigam's Strike",keyword("rebound")).
printed("Taigam's Strike",ability(("Taigam's Strike",1))).
ability(("Taigam's Strike",1),spell).
targeted(("Taigam's Strike",1)).
lasting(("Taigam's Strike",1)).
continuous(("Taigam's Strike",1),1,filter(target,anything),always).
change(("Taigam's Strike",1),1,boost(2,0)).
target(("Taigam's Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taigam's Strike",1),1,slot(1),might(brief(size))).

card("Taii Wakeen, Perfect Shot").
legal("Taii Wakeen, Perfect Shot").
printed_size("Taii Wakeen, Perfect Shot",2,3).
mana_value("Taii Wakeen, Perfect Shot",2).
cost_symbol("Taii Wakeen, Perfect Shot",1,r).
cost_symbol("Taii Wakeen, Perfect Shot",2,w).
identity("Taii Wakeen, Perfect Shot",w).
identity("Taii Wakeen, Perfect Shot",r).
printed("Taii Wakeen, Perfect Shot",supertype(legendary)).
printed("Taii Wakeen, Perfect Shot",type(creature)).
printed("Taii Wakeen, Perfect Shot",subtype(creature,"Human")).
printed("Taii Wakeen, Perfect Shot",subtype(creature,"Mercenary")).
printed("Taii Wakeen, Perfect Shot",color(w)).
printed("Taii Wakeen, Perfect Shot",color(r)).
printed("Taii Wakeen, Perfect Shot",ability(("Taii Wakeen, Perfect Shot",1))).
ability(("Taii Wakeen, Perfect Shot",1),triggered).
printed("Taii Wakeen, Perfect Shot",ability(("Taii Wakeen, Perfect Shot",2))).
ability(("Taii Wakeen, Perfect Shot",2),activated).
tap_cost(("Taii Wakeen, Perfect Shot",2)).
cost(("Taii Wakeen, Perfect Shot",2),x).
instruction(("Taii Wakeen, Perfect Shot",2),1,self,might(damage)).
instruction(("Taii Wakeen, Perfect Shot",2),1,game,might(life)).

card("Tail Slash").
legal("Tail Slash").
mana_value("Tail Slash",3).
cost_symbol("Tail Slash",1,r).
identity("Tail Slash",r).
printed("Tail Slash",type(instant)).
printed("Tail Slash",color(r)).
printed("Tail Slash",ability(("Tail Slash",1))).
ability(("Tail Slash",1),spell).
targeted(("Tail Slash",1)).
target(("Tail Slash",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Tail Slash",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tail Slash",1),1,slot(1),might(damage)).
instruction(("Tail Slash",1),1,slot(2),might(damage)).
instruction(("Tail Slash",1),1,game,might(life)).

card("Tail Swipe").
legal("Tail Swipe").
mana_value("Tail Swipe",1).
cost_symbol("Tail Swipe",1,g).
identity("Tail Swipe",g).
printed("Tail Swipe",type(instant)).
printed("Tail Swipe",color(g)).
printed("Tail Swipe",ability(("Tail Swipe",1))).
ability(("Tail Swipe",1),spell).
targeted(("Tail Swipe",1)).
lasting(("Tail Swipe",1)).
unmodelled(("Tail Swipe",1),size,filter(target,anything)).
target(("Tail Swipe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Tail Swipe",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tail Swipe",1),1,all,might(brief(size))).
instruction(("Tail Swipe",1),1,slot(1),might(presence)).
instruction(("Tail Swipe",1),1,slot(2),might(presence)).
instruction(("Tail Swipe",1),1,all,might(presence)).
instruction(("Tail Swipe",1),1,game,might(cards)).

card("Tail the Suspect").
legal("Tail the Suspect").
mana_value("Tail the Suspect",2).
cost_symbol("Tail the Suspect",1,g).
cost_symbol("Tail the Suspect",2,u).
identity("Tail the Suspect",u).
identity("Tail the Suspect",g).
printed("Tail the Suspect",type(sorcery)).
printed("Tail the Suspect",subtype(instant,"Adventure")).
printed("Tail the Suspect",color(u)).
printed("Tail the Suspect",color(g)).
printed("Tail the Suspect",ability(("Tail the Suspect",1))).
ability(("Tail the Suspect",1),spell).
instruction(("Tail the Suspect",1),1,game,might(newcomers)).
face_of("Tail the Suspect","Kellan, Inquisitive Prodigy // Tail the Suspect",2).

card("Tainted Adversary").
legal("Tainted Adversary").
printed_size("Tainted Adversary",2,3).
mana_value("Tainted Adversary",2).
cost_symbol("Tainted Adversary",1,b).
identity("Tainted Adversary",b).
printed("Tainted Adversary",type(creature)).
printed("Tainted Adversary",subtype(creature,"Zombie")).
printed("Tainted Adversary",color(b)).
printed("Tainted Adversary",keyword("deathtouch")).
printed("Tainted Adversary",ability(("Tainted Adversary",1))).
ability(("Tainted Adversary",1),triggered).
triggers(("Tainted Adversary",1),enters(filter(self,anything))).
instruction(("Tainted Adversary",1),1,future,might(counters)).
instruction(("Tainted Adversary",1),1,game,might(newcomers)).

card("Tainted Aether").
legal("Tainted Aether").
mana_value("Tainted Aether",4).
cost_symbol("Tainted Aether",1,b).
cost_symbol("Tainted Aether",2,b).
identity("Tainted Aether",b).
printed("Tainted Aether",type(enchantment)).
printed("Tainted Aether",color(b)).
printed("Tainted Aether",ability(("Tainted Aether",1))).
ability(("Tainted Aether",1),triggered).
triggers(("Tainted Aether",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Tainted Aether",1),1,all,might(presence)).
instruction(("Tainted Aether",1),1,game,might(cards)).

card("Tainted Field").
legal("Tainted Field").
identity("Tainted Field",w).
identity("Tainted Field",b).
printed("Tainted Field",type(land)).
printed("Tainted Field",ability(("Tainted Field",1))).
ability(("Tainted Field",1),activated).
tap_cost(("Tainted Field",1)).
adds(("Tainted Field",1),mana(c,1)).
instruction(("Tainted Field",1),1,game,might(mana)).
printed("Tainted Field",ability(("Tainted Field",2))).
ability(("Tainted Field",2),activated).
tap_cost(("Tainted Field",2)).
adds(("Tainted Field",2),mana(or(w,b),1)).
restriction(("Tainted Field",2),only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Tainted Field",2),1,game,might(mana)).

card("Tainted Indulgence").
legal("Tainted Indulgence").
mana_value("Tainted Indulgence",2).
cost_symbol("Tainted Indulgence",1,u).
cost_symbol("Tainted Indulgence",2,b).
identity("Tainted Indulgence",u).
identity("Tainted Indulgence",b).
printed("Tainted Indulgence",type(instant)).
printed("Tainted Indulgence",color(u)).
printed("Tainted Indulgence",color(b)).
printed("Tainted Indulgence",ability(("Tainted Indulgence",1))).
ability(("Tainted Indulgence",1),spell).
instruction(("Tainted Indulgence",1),1,game,draw).
instruction(("Tainted Indulgence",1),2,game,might(cards)).

card("Tainted Isle").
legal("Tainted Isle").
identity("Tainted Isle",u).
identity("Tainted Isle",b).
printed("Tainted Isle",type(land)).
printed("Tainted Isle",ability(("Tainted Isle",1))).
ability(("Tainted Isle",1),activated).
tap_cost(("Tainted Isle",1)).
adds(("Tainted Isle",1),mana(c,1)).
instruction(("Tainted Isle",1),1,game,might(mana)).
printed("Tainted Isle",ability(("Tainted Isle",2))).
ability(("Tainted Isle",2),activated).
tap_cost(("Tainted Isle",2)).
adds(("Tainted Isle",2),mana(or(u,b),1)).
restriction(("Tainted Isle",2),only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Tainted Isle",2),1,game,might(mana)).

card("Tainted Monkey").
printed_size("Tainted Monkey",1,1).
mana_value("Tainted Monkey",2).
cost_symbol("Tainted Monkey",1,b).
identity("Tainted Monkey",b).
printed("Tainted Monkey",type(creature)).
printed("Tainted Monkey",subtype(creature,"Monkey")).
printed("Tainted Monkey",color(b)).
printed("Tainted Monkey",ability(("Tainted Monkey",1))).
ability(("Tainted Monkey",1),activated).
tap_cost(("Tainted Monkey",1)).
targeted(("Tainted Monkey",1)).
target(("Tainted Monkey",1),1,1,1,player(everyone)).
instruction(("Tainted Monkey",1),1,game,might(cards)).
instruction(("Tainted Monkey",1),1,game,might(life)).

card("Tainted Observer").
legal("Tainted Observer").
printed_size("Tainted Observer",2,3).
mana_value("Tainted Observer",3).
cost_symbol("Tainted Observer",1,g).
cost_symbol("Tainted Observer",2,u).
identity("Tainted Observer",u).
identity("Tainted Observer",g).
printed("Tainted Observer",type(creature)).
printed("Tainted Observer",subtype(creature,"Phyrexian")).
printed("Tainted Observer",subtype(creature,"Bird")).
printed("Tainted Observer",color(u)).
printed("Tainted Observer",color(g)).
printed("Tainted Observer",keyword("flying")).
printed("Tainted Observer",keyword("toxic")).
printed("Tainted Observer",ability(("Tainted Observer",1))).
ability(("Tainted Observer",1),triggered).
triggers(("Tainted Observer",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Tainted Observer",1),1,all,might(counters)).
instruction(("Tainted Observer",1),1,all,might(presence)).
instruction(("Tainted Observer",1),1,game,might(life)).

card("Tainted Pact").
legal("Tainted Pact").
mana_value("Tainted Pact",2).
cost_symbol("Tainted Pact",1,b).
identity("Tainted Pact",b).
printed("Tainted Pact",type(instant)).
printed("Tainted Pact",color(b)).
printed("Tainted Pact",ability(("Tainted Pact",1))).
ability(("Tainted Pact",1),spell).
instruction(("Tainted Pact",1),1,future,might(anything)).

card("Tainted Peak").
legal("Tainted Peak").
identity("Tainted Peak",b).
identity("Tainted Peak",r).
printed("Tainted Peak",type(land)).
printed("Tainted Peak",ability(("Tainted Peak",1))).
ability(("Tainted Peak",1),activated).
tap_cost(("Tainted Peak",1)).
adds(("Tainted Peak",1),mana(c,1)).
instruction(("Tainted Peak",1),1,game,might(mana)).
printed("Tainted Peak",ability(("Tainted Peak",2))).
ability(("Tainted Peak",2),activated).
tap_cost(("Tainted Peak",2)).
adds(("Tainted Peak",2),mana(or(b,r),1)).
restriction(("Tainted Peak",2),only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Tainted Peak",2),1,game,might(mana)).

card("Tainted Remedy").
legal("Tainted Remedy").
mana_value("Tainted Remedy",3).
cost_symbol("Tainted Remedy",1,b).
identity("Tainted Remedy",b).
printed("Tainted Remedy",type(enchantment)).
printed("Tainted Remedy",color(b)).
printed("Tainted Remedy",ability(("Tainted Remedy",1))).
ability(("Tainted Remedy",1),static).
governs(("Tainted Remedy",1),unread(life),all,always).

card("Tainted Sigil").
legal("Tainted Sigil").
mana_value("Tainted Sigil",3).
cost_symbol("Tainted Sigil",1,w).
cost_symbol("Tainted Sigil",2,b).
identity("Tainted Sigil",w).
identity("Tainted Sigil",b).
printed("Tainted Sigil",type(artifact)).
printed("Tainted Sigil",color(w)).
printed("Tainted Sigil",color(b)).
printed("Tainted Sigil",ability(("Tainted Sigil",1))).
ability(("Tainted Sigil",1),activated).
tap_cost(("Tainted Sigil",1)).
cost(("Tainted Sigil",1),give(sacrifice,1,filter(self,anything))).
instruction(("Tainted Sigil",1),1,game,might(life)).

card("Tainted Specter").
legal("Tainted Specter").
printed_size("Tainted Specter",2,2).
mana_value("Tainted Specter",4).
cost_symbol("Tainted Specter",1,b).
identity("Tainted Specter",b).
printed("Tainted Specter",type(creature)).
printed("Tainted Specter",subtype(creature,"Specter")).
printed("Tainted Specter",color(b)).
printed("Tainted Specter",keyword("flying")).
printed("Tainted Specter",ability(("Tainted Specter",1))).
ability(("Tainted Specter",1),activated).
tap_cost(("Tainted Specter",1)).
targeted(("Tainted Specter",1)).
target(("Tainted Specter",1),1,1,1,player(everyone)).
instruction(("Tainted Specter",1),1,slot(1),might(presence)).
instruction(("Tainted Specter",1),1,game,might(cards)).
instruction(("Tainted Specter",1),1,all,might(damage)).
instruction(("Tainted Specter",1),1,game,might(life)).

card("Tainted Strike").
legal("Tainted Strike").
mana_value("Tainted Strike",1).
cost_symbol("Tainted Strike",1,b).
identity("Tainted Strike",b).
printed("Tainted Strike",type(instant)).
printed("Tainted Strike",color(b)).
printed("Tainted Strike",ability(("Tainted Strike",1))).
ability(("Tainted Strike",1),spell).
targeted(("Tainted Strike",1)).
lasting(("Tainted Strike",1)).
continuous(("Tainted Strike",1),1,filter(target,anything),always).
change(("Tainted Strike",1),1,boost(1,0)).
change(("Tainted Strike",1),1,add(keyword("infect"))).
target(("Tainted Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tainted Strike",1),1,slot(1),boost(1,0)).
instruction(("Tainted Strike",1),1,slot(1),grant("infect")).

card("Tainted Treats").
mana_value("Tainted Treats",3).
cost_symbol("Tainted Treats",1,b).
cost_symbol("Tainted Treats",2,g).
identity("Tainted Treats",b).
identity("Tainted Treats",g).
printed("Tainted Treats",type(instant)).
printed("Tainted Treats",color(b)).
printed("Tainted Treats",color(g)).
printed("Tainted Treats",ability(("Tainted Treats",1))).
ability(("Tainted Treats",1),spell).
targeted(("Tainted Treats",1)).
target(("Tainted Treats",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Tainted Treats",1),1,slot(1),move(destroy)).
instruction(("Tainted Treats",1),2,game,might(newcomers)).

card("Tainted Well").
legal("Tainted Well").
mana_value("Tainted Well",3).
cost_symbol("Tainted Well",1,b).
identity("Tainted Well",b).
printed("Tainted Well",type(enchantment)).
printed("Tainted Well",subtype(enchantment,"Aura")).
printed("Tainted Well",color(b)).
printed("Tainted Well",keyword("enchant")).
printed("Tainted Well",ability(("Tainted Well",1))).
ability(("Tainted Well",1),static).
enchants(("Tainted Well",1)).
target(("Tainted Well",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Tainted Well",ability(("Tainted Well",2))).
ability(("Tainted Well",2),triggered).
triggers(("Tainted Well",2),enters(filter(self,anything))).
instruction(("Tainted Well",2),1,game,draw).
printed("Tainted Well",ability(("Tainted Well",3))).
ability(("Tainted Well",3),static).
continuous(("Tainted Well",3),1,filter(attached,anything),always).
change(("Tainted Well",3),1,clear(subtypes(land))).
change(("Tainted Well",3),1,add(subtype(land,"Swamp"))).

card("Tainted Wood").
legal("Tainted Wood").
identity("Tainted Wood",b).
identity("Tainted Wood",g).
printed("Tainted Wood",type(land)).
printed("Tainted Wood",ability(("Tainted Wood",1))).
ability(("Tainted Wood",1),activated).
tap_cost(("Tainted Wood",1)).
adds(("Tainted Wood",1),mana(c,1)).
instruction(("Tainted Wood",1),1,game,might(mana)).
printed("Tainted Wood",ability(("Tainted Wood",2))).
ability(("Tainted Wood",2),activated).
tap_cost(("Tainted Wood",2)).
adds(("Tainted Wood",2),mana(or(b,g),1)).
restriction(("Tainted Wood",2),only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Tainted Wood",2),1,game,might(mana)).

card("Taj-Nar Swordsmith").
legal("Taj-Nar Swordsmith").
printed_size("Taj-Nar Swordsmith",2,3).
mana_value("Taj-Nar Swordsmith",4).
cost_symbol("Taj-Nar Swordsmith",1,w).
identity("Taj-Nar Swordsmith",w).
printed("Taj-Nar Swordsmith",type(creature)).
printed("Taj-Nar Swordsmith",subtype(creature,"Cat")).
printed("Taj-Nar Swordsmith",subtype(creature,"Soldier")).
printed("Taj-Nar Swordsmith",color(w)).
printed("Taj-Nar Swordsmith",ability(("Taj-Nar Swordsmith",1))).
ability(("Taj-Nar Swordsmith",1),triggered).
triggers(("Taj-Nar Swordsmith",1),enters(filter(self,anything))).
instruction(("Taj-Nar Swordsmith",1),1,future,might(anything)).

card("Tajic, Blade of the Legion").
legal("Tajic, Blade of the Legion").
printed_size("Tajic, Blade of the Legion",2,2).
mana_value("Tajic, Blade of the Legion",4).
cost_symbol("Tajic, Blade of the Legion",1,r).
cost_symbol("Tajic, Blade of the Legion",2,w).
identity("Tajic, Blade of the Legion",w).
identity("Tajic, Blade of the Legion",r).
printed("Tajic, Blade of the Legion",supertype(legendary)).
printed("Tajic, Blade of the Legion",type(creature)).
printed("Tajic, Blade of the Legion",subtype(creature,"Human")).
printed("Tajic, Blade of the Legion",subtype(creature,"Soldier")).
printed("Tajic, Blade of the Legion",color(w)).
printed("Tajic, Blade of the Legion",color(r)).
printed("Tajic, Blade of the Legion",keyword("indestructible")).
printed("Tajic, Blade of the Legion",ability(("Tajic, Blade of the Legion",1))).
ability(("Tajic, Blade of the Legion",1),triggered).
lasting(("Tajic, Blade of the Legion",1)).
on_source(("Tajic, Blade of the Legion",1)).
continuous(("Tajic, Blade of the Legion",1),1,filter(target,anything),always).
change(("Tajic, Blade of the Legion",1),1,boost(5,5)).

card("Tajic, Legion's Edge").
legal("Tajic, Legion's Edge").
printed_size("Tajic, Legion's Edge",3,2).
mana_value("Tajic, Legion's Edge",3).
cost_symbol("Tajic, Legion's Edge",1,r).
cost_symbol("Tajic, Legion's Edge",2,w).
identity("Tajic, Legion's Edge",w).
identity("Tajic, Legion's Edge",r).
printed("Tajic, Legion's Edge",supertype(legendary)).
printed("Tajic, Legion's Edge",type(creature)).
printed("Tajic, Legion's Edge",subtype(creature,"Human")).
printed("Tajic, Legion's Edge",subtype(creature,"Soldier")).
printed("Tajic, Legion's Edge",color(w)).
printed("Tajic, Legion's Edge",color(r)).
printed("Tajic, Legion's Edge",keyword("haste")).
printed("Tajic, Legion's Edge",keyword("mentor")).
printed("Tajic, Legion's Edge",ability(("Tajic, Legion's Edge",1))).
ability(("Tajic, Legion's Edge",1),static).
governs(("Tajic, Legion's Edge",1),unread(damage),all,always).
printed("Tajic, Legion's Edge",ability(("Tajic, Legion's Edge",2))).
ability(("Tajic, Legion's Edge",2),activated).
lasting(("Tajic, Legion's Edge",2)).
on_source(("Tajic, Legion's Edge",2)).
continuous(("Tajic, Legion's Edge",2),1,filter(target,anything),always).
change(("Tajic, Legion's Edge",2),1,add(keyword("first strike"))).
instruction(("Tajic, Legion's Edge",2),1,self,grant("first strike")).

card("Tajic, Legion's Valor").
printed_size("Tajic, Legion's Valor",1,1).
mana_value("Tajic, Legion's Valor",4).
cost_symbol("Tajic, Legion's Valor",1,r).
cost_symbol("Tajic, Legion's Valor",2,w).
identity("Tajic, Legion's Valor",w).
identity("Tajic, Legion's Valor",r).
printed("Tajic, Legion's Valor",supertype(legendary)).
printed("Tajic, Legion's Valor",type(creature)).
printed("Tajic, Legion's Valor",subtype(creature,"Human")).
printed("Tajic, Legion's Valor",subtype(creature,"Soldier")).
printed("Tajic, Legion's Valor",color(w)).
printed("Tajic, Legion's Valor",color(r)).
printed("Tajic, Legion's Valor",keyword("indestructible")).
printed("Tajic, Legion's Valor",keyword("haste")).
printed("Tajic, Legion's Valor",ability(("Tajic, Legion's Valor",1))).
ability(("Tajic, Legion's Valor",1),triggered).
lasting(("Tajic, Legion's Valor",1)).
continuous(("Tajic, Legion's Valor",1),1,filter(target,anything),always).
change(("Tajic, Legion's Valor",1),1,add(keyword("haste"))).
may_trigger(("Tajic, Legion's Valor",1),turn_ends(you)).
instruction(("Tajic, Legion's Valor",1),1,self,put("+1/+1",1)).
instruction(("Tajic, Legion's Valor",1),2,future,might(anything)).

card("Tajuru Archer").
legal("Tajuru Archer").
printed_size("Tajuru Archer",1,2).
mana_value("Tajuru Archer",3).
cost_symbol("Tajuru Archer",1,g).
identity("Tajuru Archer",g).
printed("Tajuru Archer",type(creature)).
printed("Tajuru Archer",subtype(creature,"Elf")).
printed("Tajuru Archer",subtype(creature,"Archer")).
printed("Tajuru Archer",subtype(creature,"Ally")).
printed("Tajuru Archer",color(g)).
printed("Tajuru Archer",ability(("Tajuru Archer",1))).
ability(("Tajuru Archer",1),triggered).
targeted(("Tajuru Archer",1)).
triggers(("Tajuru Archer",1),enters(filter(self,anything))).
triggers(("Tajuru Archer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Tajuru Archer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Tajuru Archer",1),1,slot(1),might(damage)).
instruction(("Tajuru Archer",1),1,self,might(damage)).
instruction(("Tajuru Archer",1),1,game,might(life)).

card("Tajuru Beastmaster").
legal("Tajuru Beastmaster").
printed_size("Tajuru Beastmaster",5,5).
mana_value("Tajuru Beastmaster",6).
cost_symbol("Tajuru Beastmaster",1,g).
identity("Tajuru Beastmaster",g).
printed("Tajuru Beastmaster",type(creature)).
printed("Tajuru Beastmaster",subtype(creature,"Elf")).
printed("Tajuru Beastmaster",subtype(creature,"Warrior")).
printed("Tajuru Beastmaster",subtype(creature,"Ally")).
printed("Tajuru Beastmaster",color(g)).
printed("Tajuru Beastmaster",ability(("Tajuru Beastmaster",1))).
ability(("Tajuru Beastmaster",1),triggered).
lasting(("Tajuru Beastmaster",1)).
continuous(("Tajuru Beastmaster",1),1,filter(battlefield(you),type(creature)),always).
change(("Tajuru Beastmaster",1),1,boost(1,1)).
triggers(("Tajuru Beastmaster",1),enters(filter(self,anything))).
triggers(("Tajuru Beastmaster",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Tajuru Beastmaster",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Tajuru Blightblade").
legal("Tajuru Blightblade").
printed_size("Tajuru Blightblade",1,1).
mana_value("Tajuru Blightblade",1).
cost_symbol("Tajuru Blightblade",1,g).
identity("Tajuru Blightblade",g).
printed("Tajuru Blightblade",type(creature)).
printed("Tajuru Blightblade",subtype(creature,"Elf")).
printed("Tajuru Blightblade",subtype(creature,"Rogue")).
printed("Tajuru Blightblade",color(g)).
printed("Tajuru Blightblade",keyword("deathtouch")).

card("Tajuru Paragon").
legal("Tajuru Paragon").
printed_size("Tajuru Paragon",3,2).
mana_value("Tajuru Paragon",2).
cost_symbol("Tajuru Paragon",1,g).
identity("Tajuru Paragon",g).
printed("Tajuru Paragon",type(creature)).
printed("Tajuru Paragon",subtype(creature,"Elf")).
printed("Tajuru Paragon",color(g)).
printed("Tajuru Paragon",keyword("kicker")).
printed("Tajuru Paragon",ability(("Tajuru Paragon",1))).
ability(("Tajuru Paragon",1),static).
printed("Tajuru Paragon",subtype(creature,"Cleric")).
printed("Tajuru Paragon",subtype(creature,"Rogue")).
printed("Tajuru Paragon",subtype(creature,"Warrior")).
printed("Tajuru Paragon",subtype(creature,"Wizard")).
printed("Tajuru Paragon",ability(("Tajuru Paragon",2))).
ability(("Tajuru Paragon",2),triggered).
triggers(("Tajuru Paragon",2),enters(filter(self,anything))).
triggers_if(("Tajuru Paragon",2),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Tajuru Paragon",2),1,all,might(presence)).
instruction(("Tajuru Paragon",2),1,game,might(cards)).

card("Tajuru Pathwarden").
legal("Tajuru Pathwarden").
printed_size("Tajuru Pathwarden",5,4).
mana_value("Tajuru Pathwarden",5).
cost_symbol("Tajuru Pathwarden",1,g).
identity("Tajuru Pathwarden",g).
printed("Tajuru Pathwarden",type(creature)).
printed("Tajuru Pathwarden",subtype(creature,"Elf")).
printed("Tajuru Pathwarden",subtype(creature,"Warrior")).
printed("Tajuru Pathwarden",subtype(creature,"Ally")).
printed("Tajuru Pathwarden",color(g)).
printed("Tajuru Pathwarden",keyword("vigilance")).
printed("Tajuru Pathwarden",keyword("trample")).

card("Tajuru Preserver").
legal("Tajuru Preserver").
printed_size("Tajuru Preserver",2,1).
mana_value("Tajuru Preserver",2).
cost_symbol("Tajuru Preserver",1,g).
identity("Tajuru Preserver",g).
printed("Tajuru Preserver",type(creature)).
printed("Tajuru Preserver",subtype(creature,"Elf")).
printed("Tajuru Preserver",subtype(creature,"Shaman")).
printed("Tajuru Preserver",color(g)).
printed("Tajuru Preserver",ability(("Tajuru Preserver",1))).
ability(("Tajuru Preserver",1),static).

card("Tajuru Snarecaster").
legal("Tajuru Snarecaster").
printed_size("Tajuru Snarecaster",1,4).
mana_value("Tajuru Snarecaster",3).
cost_symbol("Tajuru Snarecaster",1,g).
identity("Tajuru Snarecaster",g).
printed("Tajuru Snarecaster",type(creature)).
printed("Tajuru Snarecaster",subtype(creature,"Elf")).
printed("Tajuru Snarecaster",subtype(creature,"Rogue")).
printed("Tajuru Snarecaster",color(g)).
printed("Tajuru Snarecaster",keyword("reach")).

card("Tajuru Stalwart").
legal("Tajuru Stalwart").
printed_size("Tajuru Stalwart",0,1).
mana_value("Tajuru Stalwart",3).
cost_symbol("Tajuru Stalwart",1,g).
identity("Tajuru Stalwart",g).
printed("Tajuru Stalwart",type(creature)).
printed("Tajuru Stalwart",subtype(creature,"Elf")).
printed("Tajuru Stalwart",subtype(creature,"Scout")).
printed("Tajuru Stalwart",subtype(creature,"Ally")).
printed("Tajuru Stalwart",color(g)).
printed("Tajuru Stalwart",ability(("Tajuru Stalwart",1))).
ability(("Tajuru Stalwart",1),static).
on_entering(("Tajuru Stalwart",1)).
instruction(("Tajuru Stalwart",1),1,self,might(counters)).

card("Tajuru Warcaller").
legal("Tajuru Warcaller").
printed_size("Tajuru Warcaller",2,1).
mana_value("Tajuru Warcaller",5).
cost_symbol("Tajuru Warcaller",1,g).
cost_symbol("Tajuru Warcaller",2,g).
identity("Tajuru Warcaller",g).
printed("Tajuru Warcaller",type(creature)).
printed("Tajuru Warcaller",subtype(creature,"Elf")).
printed("Tajuru Warcaller",subtype(creature,"Warrior")).
printed("Tajuru Warcaller",subtype(creature,"Ally")).
printed("Tajuru Warcaller",color(g)).
printed("Tajuru Warcaller",ability(("Tajuru Warcaller",1))).
ability(("Tajuru Warcaller",1),triggered).
lasting(("Tajuru Warcaller",1)).
continuous(("Tajuru Warcaller",1),1,filter(battlefield(you),type(creature)),always).
change(("Tajuru Warcaller",1),1,boost(2,2)).
triggers(("Tajuru Warcaller",1),enters(filter(self,anything))).
triggers(("Tajuru Warcaller",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Tajuru Warcaller",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Takara").
printed("Takara",type(vanguard)).
printed("Takara",ability(("Takara",1))).
ability(("Takara",1),activated).
targeted(("Takara",1)).
cost(("Takara",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Takara",1),1,1,1,any).
instruction(("Takara",1),1,slot(1),damage(1)).

card("Take").
legal("Take").
mana_value("Take",3).
cost_symbol("Take",1,u).
identity("Take",u).
identity("Take",g).
printed("Take",type(sorcery)).
printed("Take",color(u)).
printed("Take",keyword("fuse")).
printed("Take",ability(("Take",1))).
ability(("Take",1),spell).
targeted(("Take",1)).
target(("Take",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Take",1),1,slot(1),might(counters)).
instruction(("Take",1),1,slot(1),might(presence)).
instruction(("Take",1),1,game,might(cards)).
face_of("Take","Give // Take",2).

card("Take a Trip to...").
mana_value("Take a Trip to...",6).
cost_symbol("Take a Trip to...",1,u).
cost_symbol("Take a Trip to...",2,r).
identity("Take a Trip to...",u).
identity("Take a Trip to...",r).
printed("Take a Trip to...",type(sorcery)).
printed("Take a Trip to...",subtype(instant,"Adventure")).
printed("Take a Trip to...",color(u)).
printed("Take a Trip to...",color(r)).
printed("Take a Trip to...",ability(("Take a Trip to...",1))).
ability(("Take a Trip to...",1),spell).
instruction(("Take a Trip to...",1),1,game,draw).
instruction(("Take a Trip to...",1),2,players(opponents),damage(2)).
face_of("Take a Trip to...","Value Town // Take a Trip to...",2).

card("Take Down").
legal("Take Down").
mana_value("Take Down",1).
cost_symbol("Take Down",1,g).
identity("Take Down",g).
printed("Take Down",type(sorcery)).
printed("Take Down",color(g)).
printed("Take Down",ability(("Take Down",1))).
ability(("Take Down",1),spell).
targeted(("Take Down",1)).
mode_target(("Take Down",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Take Down",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Take Down",1),1,modal).
instruction(("Take Down",1),1,slot(1),might(damage)).
instruction(("Take Down",1),1,game,might(life)).
instruction(("Take Down",1),1,all,might(damage)).

card("Take Flight").
legal("Take Flight").
mana_value("Take Flight",4).
cost_symbol("Take Flight",1,u).
identity("Take Flight",u).
printed("Take Flight",type(enchantment)).
printed("Take Flight",subtype(enchantment,"Aura")).
printed("Take Flight",color(u)).
printed("Take Flight",keyword("enchant")).
printed("Take Flight",ability(("Take Flight",1))).
ability(("Take Flight",1),static).
enchants(("Take Flight",1)).
target(("Take Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Take Flight",ability(("Take Flight",2))).
ability(("Take Flight",2),static).
ability(("Take Flight",3),triggered).
continuous(("Take Flight",2),1,filter(attached,anything),always).
change(("Take Flight",2),1,boost(1,0)).
change(("Take Flight",2),1,add(keyword("flying"))).
change(("Take Flight",2),1,add(ability(("Take Flight",3)))).

card("Take for a Ride").
legal("Take for a Ride").
mana_value("Take for a Ride",3).
cost_symbol("Take for a Ride",1,r).
identity("Take for a Ride",r).
printed("Take for a Ride",type(sorcery)).
printed("Take for a Ride",color(r)).
printed("Take for a Ride",ability(("Take for a Ride",1))).
ability(("Take for a Ride",1),spell).
targeted(("Take for a Ride",1)).
lasting(("Take for a Ride",1)).
unmodelled(("Take for a Ride",1),keyword("flash"),filter(target,anything)).
unmodelled(("Take for a Ride",1),control,filter(target,anything)).
unmodelled(("Take for a Ride",1),keyword("haste"),filter(target,anything)).
target(("Take for a Ride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Take for a Ride",1),1,self,might(brief(traits))).
instruction(("Take for a Ride",1),2,slot(1),seize(turn)).
instruction(("Take for a Ride",1),3,slot(1),untap).
instruction(("Take for a Ride",1),4,slot(1),might(brief(traits))).

card("Take Heart").
legal("Take Heart").
mana_value("Take Heart",1).
cost_symbol("Take Heart",1,w).
identity("Take Heart",w).
printed("Take Heart",type(instant)).
printed("Take Heart",color(w)).
printed("Take Heart",ability(("Take Heart",1))).
ability(("Take Heart",1),spell).
targeted(("Take Heart",1)).
lasting(("Take Heart",1)).
continuous(("Take Heart",1),1,filter(target,anything),always).
change(("Take Heart",1),1,boost(2,2)).
target(("Take Heart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Take Heart",1),1,slot(1),boost(2,2)).
instruction(("Take Heart",1),2,game,might(life)).

card("Take into Custody").
legal("Take into Custody").
mana_value("Take into Custody",1).
cost_symbol("Take into Custody",1,u).
identity("Take into Custody",u).
printed("Take into Custody",type(instant)).
printed("Take into Custody",color(u)).
printed("Take into Custody",ability(("Take into Custody",1))).
ability(("Take into Custody",1),spell).
targeted(("Take into Custody",1)).
target(("Take into Custody",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Take into Custody",1),1,slot(1),tap).
instruction(("Take into Custody",1),2,slot(1),hold).

card("Take Inventory").
legal("Take Inventory").
mana_value("Take Inventory",2).
cost_symbol("Take Inventory",1,u).
identity("Take Inventory",u).
printed("Take Inventory",type(sorcery)).
printed("Take Inventory",color(u)).
printed("Take Inventory",ability(("Take Inventory",1))).
ability(("Take Inventory",1),spell).
instruction(("Take Inventory",1),1,game,draw).
instruction(("Take Inventory",1),2,game,might(cards)).

card("Take It Back").
legal("Take It Back").
mana_value("Take It Back",3).
cost_symbol("Take It Back",1,u).
identity("Take It Back",u).
identity("Take It Back",b).
printed("Take It Back",type(instant)).
printed("Take It Back",subtype(instant,"Adventure")).
printed("Take It Back",color(u)).
printed("Take It Back",ability(("Take It Back",1))).
ability(("Take It Back",1),spell).
targeted(("Take It Back",1)).
target(("Take It Back",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Take It Back",1),1,slot(1),move(bounce)).
face_of("Take It Back","Spellscorn Coven // Take It Back",2).

card("Take Out the Trash").
legal("Take Out the Trash").
mana_value("Take Out the Trash",2).
cost_symbol("Take Out the Trash",1,r).
identity("Take Out the Trash",r).
printed("Take Out the Trash",type(instant)).
printed("Take Out the Trash",color(r)).
printed("Take Out the Trash",ability(("Take Out the Trash",1))).
ability(("Take Out the Trash",1),spell).
targeted(("Take Out the Trash",1)).
target(("Take Out the Trash",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Take Out the Trash",1),1,slot(1),damage(3)).
instruction(("Take Out the Trash",1),2,game,might(cards)).
instruction(("Take Out the Trash",1),3,game,might(cards)).
guard(("Take Out the Trash",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Raccoon"))))).

card("Take Possession").
legal("Take Possession").
mana_value("Take Possession",7).
cost_symbol("Take Possession",1,u).
cost_symbol("Take Possession",2,u).
identity("Take Possession",u).
printed("Take Possession",type(enchantment)).
printed("Take Possession",subtype(enchantment,"Aura")).
printed("Take Possession",color(u)).
printed("Take Possession",keyword("split second")).
printed("Take Possession",keyword("enchant")).
printed("Take Possession",ability(("Take Possession",1))).
ability(("Take Possession",1),static).
enchants(("Take Possession",1)).
target(("Take Possession",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Take Possession",ability(("Take Possession",2))).
ability(("Take Possession",2),static).
continuous(("Take Possession",2),1,filter(attached,anything),always).
change(("Take Possession",2),1,take_control).

card("Take the Bait").
legal("Take the Bait").
mana_value("Take the Bait",4).
cost_symbol("Take the Bait",1,r).
cost_symbol("Take the Bait",2,w).
identity("Take the Bait",w).
identity("Take the Bait",r).
printed("Take the Bait",type(instant)).
printed("Take the Bait",color(w)).
printed("Take the Bait",color(r)).
printed("Take the Bait",ability(("Take the Bait",1))).
ability(("Take the Bait",1),spell).
on_casting(("Take the Bait",1)).
restriction(("Take the Bait",1),only_if(non(your_turn))).
instruction(("Take the Bait",1),1,future,might(shield)).
instruction(("Take the Bait",1),1,all,might(tapped)).
instruction(("Take the Bait",1),1,self,might(traits)).
instruction(("Take the Bait",1),1,self,might(size)).
instruction(("Take the Bait",1),1,self,might(presence)).
instruction(("Take the Bait",1),1,self,might(counters)).

card("Take the Fall").
legal("Take the Fall").
mana_value("Take the Fall",1).
cost_symbol("Take the Fall",1,u).
identity("Take the Fall",u).
printed("Take the Fall",type(instant)).
printed("Take the Fall",color(u)).
printed("Take the Fall",ability(("Take the Fall",1))).
ability(("Take the Fall",1),spell).
targeted(("Take the Fall",1)).
lasting(("Take the Fall",1)).
unmodelled(("Take the Fall",1),size,filter(target,anything)).
target(("Take the Fall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Take the Fall",1),1,slot(1),might(brief(size))).
instruction(("Take the Fall",1),1,slot(1),might(presence)).
instruction(("Take the Fall",1),1,game,might(cards)).

card("Take the High Ground").
mana_value("Take the High Ground",1).
cost_symbol("Take the High Ground",1,g).
identity("Take the High Ground",g).
printed("Take the High Ground",type(sorcery)).
printed("Take the High Ground",color(g)).
printed("Take the High Ground",ability(("Take the High Ground",1))).
ability(("Take the High Ground",1),spell).
targeted(("Take the High Ground",1)).
target(("Take the High Ground",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Take the High Ground",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Take the High Ground",1),1,future,might(anything)).
instruction(("Take the High Ground",1),2,self,move(exile)).

card("Take to the Streets").
legal("Take to the Streets").
mana_value("Take to the Streets",5).
cost_symbol("Take to the Streets",1,g).
identity("Take to the Streets",g).
printed("Take to the Streets",type(sorcery)).
printed("Take to the Streets",color(g)).
printed("Take to the Streets",ability(("Take to the Streets",1))).
ability(("Take to the Streets",1),spell).
lasting(("Take to the Streets",1)).
continuous(("Take to the Streets",1),1,filter(battlefield(you),type(creature)),always).
change(("Take to the Streets",1),1,boost(2,2)).
continuous(("Take to the Streets",1),2,filter(battlefield(you),subtype(creature,"Citizen")),always).
change(("Take to the Streets",1),2,boost(1,1)).
change(("Take to the Streets",1),2,add(keyword("vigilance"))).
instruction(("Take to the Streets",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Take to the Streets",1),2,self,might(brief(traits))).

card("Take Up Arms").
legal("Take Up Arms").
mana_value("Take Up Arms",5).
cost_symbol("Take Up Arms",1,w).
identity("Take Up Arms",w).
printed("Take Up Arms",type(instant)).
printed("Take Up Arms",color(w)).
printed("Take Up Arms",ability(("Take Up Arms",1))).
ability(("Take Up Arms",1),spell).
instruction(("Take Up Arms",1),1,game,might(newcomers)).

card("Take Up the Shield").
legal("Take Up the Shield").
mana_value("Take Up the Shield",2).
cost_symbol("Take Up the Shield",1,w).
identity("Take Up the Shield",w).
printed("Take Up the Shield",type(instant)).
printed("Take Up the Shield",color(w)).
printed("Take Up the Shield",ability(("Take Up the Shield",1))).
ability(("Take Up the Shield",1),spell).
targeted(("Take Up the Shield",1)).
lasting(("Take Up the Shield",1)).
continuous(("Take Up the Shield",1),1,filter(target,anything),always).
change(("Take Up the Shield",1),1,add(keyword("lifelink"))).
change(("Take Up the Shield",1),1,add(keyword("indestructible"))).
target(("Take Up the Shield",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Take Up the Shield",1),1,slot(1),put("+1/+1",1)).
instruction(("Take Up the Shield",1),2,slot(1),grant("lifelink")).
instruction(("Take Up the Shield",1),2,slot(1),grant("indestructible")).

card("Take Vengeance").
legal("Take Vengeance").
mana_value("Take Vengeance",2).
cost_symbol("Take Vengeance",1,w).
identity("Take Vengeance",w).
printed("Take Vengeance",type(sorcery)).
printed("Take Vengeance",color(w)).
printed("Take Vengeance",ability(("Take Vengeance",1))).
ability(("Take Vengeance",1),spell).
targeted(("Take Vengeance",1)).
target(("Take Vengeance",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Take Vengeance",1),1,slot(1),move(destroy)).

card("Taken by Nightmares").
legal("Taken by Nightmares").
mana_value("Taken by Nightmares",4).
cost_symbol("Taken by Nightmares",1,b).
cost_symbol("Taken by Nightmares",2,b).
identity("Taken by Nightmares",b).
printed("Taken by Nightmares",type(instant)).
printed("Taken by Nightmares",color(b)).
printed("Taken by Nightmares",ability(("Taken by Nightmares",1))).
ability(("Taken by Nightmares",1),spell).
targeted(("Taken by Nightmares",1)).
target(("Taken by Nightmares",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taken by Nightmares",1),1,slot(1),move(exile)).

card("Takeno, Samurai General").
legal("Takeno, Samurai General").
printed_size("Takeno, Samurai General",3,3).
mana_value("Takeno, Samurai General",6).
cost_symbol("Takeno, Samurai General",1,w).
identity("Takeno, Samurai General",w).
printed("Takeno, Samurai General",supertype(legendary)).
printed("Takeno, Samurai General",type(creature)).
printed("Takeno, Samurai General",subtype(creature,"Human")).
printed("Takeno, Samurai General",subtype(creature,"Samurai")).
printed("Takeno, Samurai General",color(w)).
printed("Takeno, Samurai General",keyword("bushido")).
printed("Takeno, Samurai General",ability(("Takeno, Samurai General",1))).
ability(("Takeno, Samurai General",1),static).
unmodelled(("Takeno, Samurai General",1),size,filter(except(battlefield(you),self),both(subtype(creature,"Samurai"),type(creature)))).

card("Takeno's Cavalry").
legal("Takeno's Cavalry").
printed_size("Takeno's Cavalry",1,1).
mana_value("Takeno's Cavalry",4).
cost_symbol("Takeno's Cavalry",1,w).
identity("Takeno's Cavalry",w).
printed("Takeno's Cavalry",type(creature)).
printed("Takeno's Cavalry",subtype(creature,"Human")).
printed("Takeno's Cavalry",subtype(creature,"Samurai")).
printed("Takeno's Cavalry",subtype(creature,"Archer")).
printed("Takeno's Cavalry",color(w)).
printed("Takeno's Cavalry",keyword("bushido")).
printed("Takeno's Cavalry",ability(("Takeno's Cavalry",1))).
ability(("Takeno's Cavalry",1),activated).
tap_cost(("Takeno's Cavalry",1)).
targeted(("Takeno's Cavalry",1)).
target(("Takeno's Cavalry",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),subtype(creature,"Spirit")))).
instruction(("Takeno's Cavalry",1),1,slot(1),damage(1)).

card("Takenuma").
printed("Takenuma",type(plane)).
printed("Takenuma",subtype(plane,"Kamigawa")).
printed("Takenuma",ability(("Takenuma",1))).
ability(("Takenuma",1),triggered).
triggers(("Takenuma",1),leaves(filter(battlefield(everyone),type(creature)))).
instruction(("Takenuma",1),1,game,might(cards)).
printed("Takenuma",ability(("Takenuma",2))).
ability(("Takenuma",2),triggered).
targeted(("Takenuma",2)).

card("Takenuma, Abandoned Mire").
legal("Takenuma, Abandoned Mire").
identity("Takenuma, Abandoned Mire",b).
printed("Takenuma, Abandoned Mire",supertype(legendary)).
printed("Takenuma, Abandoned Mire",type(land)).
printed("Takenuma, Abandoned Mire",ability(("Takenuma, Abandoned Mire",1))).
ability(("Takenuma, Abandoned Mire",1),activated).
tap_cost(("Takenuma, Abandoned Mire",1)).
adds(("Takenuma, Abandoned Mire",1),mana(b,1)).
instruction(("Takenuma, Abandoned Mire",1),1,game,might(mana)).
printed("Takenuma, Abandoned Mire",ability(("Takenuma, Abandoned Mire",2))).
ability(("Takenuma, Abandoned Mire",2),activated).
cost(("Takenuma, Abandoned Mire",2),give(discard,1,filter(self,anything))).
restriction(("Takenuma, Abandoned Mire",2),elsewhere).

card("Takenuma Bleeder").
legal("Takenuma Bleeder").
printed_size("Takenuma Bleeder",3,3).
mana_value("Takenuma Bleeder",3).
cost_symbol("Takenuma Bleeder",1,b).
identity("Takenuma Bleeder",b).
printed("Takenuma Bleeder",type(creature)).
printed("Takenuma Bleeder",subtype(creature,"Ogre")).
printed("Takenuma Bleeder",subtype(creature,"Shaman")).
printed("Takenuma Bleeder",color(b)).
printed("Takenuma Bleeder",ability(("Takenuma Bleeder",1))).
ability(("Takenuma Bleeder",1),triggered).

card("Takesies").
mana_value("Takesies",3).
cost_symbol("Takesies",1,u).
identity("Takesies",u).
identity("Takesies",b).
printed("Takesies",type(instant)).
printed("Takesies",color(u)).
printed("Takesies",keyword("fuse")).
printed("Takesies",ability(("Takesies",1))).
ability(("Takesies",1),spell).
targeted(("Takesies",1)).
target(("Takesies",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Takesies",1),1,all,might(counters)).
instruction(("Takesies",1),1,all,might(presence)).
face_of("Takesies","Takesies // Backsies",1).

card("Takesies // Backsies").
mana_value("Takesies // Backsies",5).
cost_symbol("Takesies // Backsies",1,u).
cost_symbol("Takesies // Backsies",2,b).
identity("Takesies // Backsies",u).
identity("Takesies // Backsies",b).
printed("Takesies // Backsies",type(instant)).
printed("Takesies // Backsies",color(u)).
printed("Takesies // Backsies",color(b)).

card("Takklemaggot").
legal("Takklemaggot").
mana_value("Takklemaggot",4).
cost_symbol("Takklemaggot",1,b).
cost_symbol("Takklemaggot",2,b).
identity("Takklemaggot",b).
printed("Takklemaggot",type(enchantment)).
printed("Takklemaggot",subtype(enchantment,"Aura")).
printed("Takklemaggot",color(b)).
printed("Takklemaggot",keyword("enchant")).
printed("Takklemaggot",ability(("Takklemaggot",1))).
ability(("Takklemaggot",1),static).
enchants(("Takklemaggot",1)).
target(("Takklemaggot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Takklemaggot",ability(("Takklemaggot",2))).
ability(("Takklemaggot",2),triggered).
may_trigger(("Takklemaggot",2),turn_begins(everyone)).
instruction(("Takklemaggot",2),1,self,might(counters)).
printed("Takklemaggot",ability(("Takklemaggot",3))).
ability(("Takklemaggot",3),triggered).
lasting(("Takklemaggot",3)).
ability(("Takklemaggot",4),triggered).
may_trigger(("Takklemaggot",4),turn_begins(everyone)).
instruction(("Takklemaggot",4),1,self,might(damage)).
instruction(("Takklemaggot",4),1,game,might(life)).
continuous(("Takklemaggot",3),1,filter(target,anything),always).
change(("Takklemaggot",3),1,add(ability(("Takklemaggot",4)))).
unmodelled(("Takklemaggot",3),abilities,filter(target,anything)).
triggers(("Takklemaggot",3),dies(filter(attached,anything))).
instruction(("Takklemaggot",3),1,future,might(anything)).

card("Talara's Bane").
legal("Talara's Bane").
mana_value("Talara's Bane",2).
cost_symbol("Talara's Bane",1,b).
identity("Talara's Bane",b).
printed("Talara's Bane",type(sorcery)).
printed("Talara's Bane",color(b)).
printed("Talara's Bane",ability(("Talara's Bane",1))).
ability(("Talara's Bane",1),spell).
targeted(("Talara's Bane",1)).
target(("Talara's Bane",1),1,1,1,player(opponents)).
instruction(("Talara's Bane",1),1,game,might(life)).
instruction(("Talara's Bane",1),1,game,might(cards)).

card("Talara's Battalion").
legal("Talara's Battalion").
printed_size("Talara's Battalion",4,3).
mana_value("Talara's Battalion",2).
cost_symbol("Talara's Battalion",1,g).
identity("Talara's Battalion",g).
printed("Talara's Battalion",type(creature)).
printed("Talara's Battalion",subtype(creature,"Elf")).
printed("Talara's Battalion",subtype(creature,"Warrior")).
printed("Talara's Battalion",color(g)).
printed("Talara's Battalion",keyword("trample")).
printed("Talara's Battalion",ability(("Talara's Battalion",1))).
ability(("Talara's Battalion",1),static).
on_casting(("Talara's Battalion",1)).
restriction(("Talara's Battalion",1),only_if(unknown)).

card("Talas Air Ship").
legal("Talas Air Ship").
printed_size("Talas Air Ship",3,2).
mana_value("Talas Air Ship",4).
cost_symbol("Talas Air Ship",1,u).
identity("Talas Air Ship",u).
printed("Talas Air Ship",type(creature)).
printed("Talas Air Ship",subtype(creature,"Human")).
printed("Talas Air Ship",subtype(creature,"Pirate")).
printed("Talas Air Ship",color(u)).
printed("Talas Air Ship",keyword("flying")).

card("Talas Explorer").
legal("Talas Explorer").
printed_size("Talas Explorer",1,1).
mana_value("Talas Explorer",2).
cost_symbol("Talas Explorer",1,u).
identity("Talas Explorer",u).
printed("Talas Explorer",type(creature)).
printed("Talas Explorer",subtype(creature,"Human")).
printed("Talas Explorer",subtype(creature,"Pirate")).
printed("Talas Explorer",subtype(creature,"Scout")).
printed("Talas Explorer",color(u)).
printed("Talas Explorer",keyword("flying")).
printed("Talas Explorer",ability(("Talas Explorer",1))).
ability(("Talas Explorer",1),triggered).
targeted(("Talas Explorer",1)).
triggers(("Talas Explorer",1),enters(filter(self,anything))).
target(("Talas Explorer",1),1,1,1,player(opponents)).

card("Talas Lookout").
legal("Talas Lookout").
printed_size("Talas Lookout",3,2).
mana_value("Talas Lookout",4).
cost_symbol("Talas Lookout",1,u).
cost_symbol("Talas Lookout",2,u).
identity("Talas Lookout",u).
printed("Talas Lookout",type(creature)).
printed("Talas Lookout",subtype(creature,"Human")).
printed("Talas Lookout",subtype(creature,"Pirate")).
printed("Talas Lookout",color(u)).
printed("Talas Lookout",keyword("flying")).
printed("Talas Lookout",ability(("Talas Lookout",1))).
ability(("Talas Lookout",1),triggered).
triggers(("Talas Lookout",1),dies(filter(self,anything))).
instruction(("Talas Lookout",1),1,game,might(cards)).

card("Talas Merchant").
legal("Talas Merchant").
printed_size("Talas Merchant",1,3).
mana_value("Talas Merchant",2).
cost_symbol("Talas Merchant",1,u).
identity("Talas Merchant",u).
printed("Talas Merchant",type(creature)).
printed("Talas Merchant",subtype(creature,"Human")).
printed("Talas Merchant",subtype(creature,"Pirate")).
printed("Talas Merchant",color(u)).

card("Talas Researcher").
legal("Talas Researcher").
printed_size("Talas Researcher",1,1).
mana_value("Talas Researcher",5).
cost_symbol("Talas Researcher",1,u).
identity("Talas Researcher",u).
printed("Talas Researcher",type(creature)).
printed("Talas Researcher",subtype(creature,"Human")).
printed("Talas Researcher",subtype(creature,"Pirate")).
printed("Talas Researcher",subtype(creature,"Wizard")).
printed("Talas Researcher",color(u)).
printed("Talas Researcher",ability(("Talas Researcher",1))).
ability(("Talas Researcher",1),activated).
tap_cost(("Talas Researcher",1)).
restriction(("Talas Researcher",1),only_if(your_turn)).
instruction(("Talas Researcher",1),1,game,draw).

card("Talas Scout").
legal("Talas Scout").
printed_size("Talas Scout",1,2).
mana_value("Talas Scout",2).
cost_symbol("Talas Scout",1,u).
identity("Talas Scout",u).
printed("Talas Scout",type(creature)).
printed("Talas Scout",subtype(creature,"Human")).
printed("Talas Scout",subtype(creature,"Pirate")).
printed("Talas Scout",subtype(creature,"Scout")).
printed("Talas Scout",color(u)).
printed("Talas Scout",keyword("flying")).

card("Talas Warrior").
legal("Talas Warrior").
printed_size("Talas Warrior",2,2).
mana_value("Talas Warrior",3).
cost_symbol("Talas Warrior",1,u).
cost_symbol("Talas Warrior",2,u).
identity("Talas Warrior",u).
printed("Talas Warrior",type(creature)).
printed("Talas Warrior",subtype(creature,"Human")).
printed("Talas Warrior",subtype(creature,"Pirate")).
printed("Talas Warrior",subtype(creature,"Warrior")).
printed("Talas Warrior",color(u)).
printed("Talas Warrior",ability(("Talas Warrior",1))).
ability(("Talas Warrior",1),static).

card("Tale of Katara and Toph").
mana_value("Tale of Katara and Toph",3).
cost_symbol("Tale of Katara and Toph",1,g).
identity("Tale of Katara and Toph",g).
printed("Tale of Katara and Toph",type(enchantment)).
printed("Tale of Katara and Toph",color(g)).
printed("Tale of Katara and Toph",ability(("Tale of Katara and Toph",1))).
ability(("Tale of Katara and Toph",1),static).
ability(("Tale of Katara and Toph",2),triggered).
may_trigger(("Tale of Katara and Toph",2),tapping).
instruction(("Tale of Katara and Toph",2),1,all,might(counters)).
other_trigger(("Tale of Katara and Toph",2),filter(self,anything),your_turn,becomes_tapped).
trigger_effect(("Tale of Katara and Toph",2),1,counter(put,"+1/+1")).
continuous(("Tale of Katara and Toph",1),1,filter(battlefield(you),type(creature)),always).
change(("Tale of Katara and Toph",1),1,add(ability(("Tale of Katara and Toph",2)))).

card("Tale of Momo").
mana_value("Tale of Momo",3).
cost_symbol("Tale of Momo",1,w).
identity("Tale of Momo",w).
printed("Tale of Momo",type(sorcery)).
printed("Tale of Momo",color(w)).
printed("Tale of Momo",ability(("Tale of Momo",1))).
ability(("Tale of Momo",1),spell).
instruction(("Tale of Momo",1),1,game,might(cards)).

card("Tale of Tinúviel").
legal("Tale of Tinúviel").
mana_value("Tale of Tinúviel",5).
cost_symbol("Tale of Tinúviel",1,w).
cost_symbol("Tale of Tinúviel",2,w).
identity("Tale of Tinúviel",w).
printed("Tale of Tinúviel",type(enchantment)).
printed("Tale of Tinúviel",subtype(enchantment,"Saga")).
printed("Tale of Tinúviel",color(w)).
printed("Tale of Tinúviel",ability(("Tale of Tinúviel",1))).
ability(("Tale of Tinúviel",1),triggered).
targeted(("Tale of Tinúviel",1)).
lasting(("Tale of Tinúviel",1)).
continuous(("Tale of Tinúviel",1),1,filter(target,anything),always).
change(("Tale of Tinúviel",1),1,add(keyword("indestructible"))).
triggers(("Tale of Tinúviel",1),enters(filter(self,anything))).
target(("Tale of Tinúviel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tale of Tinúviel",1),1,slot(1),might(traits)).
instruction(("Tale of Tinúviel",1),1,self,might(traits)).
printed("Tale of Tinúviel",ability(("Tale of Tinúviel",2))).
ability(("Tale of Tinúviel",2),triggered).
targeted(("Tale of Tinúviel",2)).
may_trigger(("Tale of Tinúviel",2),turn_begins(you)).
may_trigger(("Tale of Tinúviel",2),more_lore).
target(("Tale of Tinúviel",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Tale of Tinúviel",2),1,future,might(anything)).
printed("Tale of Tinúviel",ability(("Tale of Tinúviel",3))).
ability(("Tale of Tinúviel",3),triggered).
targeted(("Tale of Tinúviel",3)).
lasting(("Tale of Tinúviel",3)).
continuous(("Tale of Tinúviel",3),1,filter(target,anything),always).
change(("Tale of Tinúviel",3),1,add(keyword("lifelink"))).
may_trigger(("Tale of Tinúviel",3),turn_begins(you)).
may_trigger(("Tale of Tinúviel",3),more_lore).
target(("Tale of Tinúviel",3),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tale of Tinúviel",3),1,slot(1),grant("lifelink")).
starts_with("Tale of Tinúviel","lore",1).

card("Talent of the Telepath").
legal("Talent of the Telepath").
mana_value("Talent of the Telepath",4).
cost_symbol("Talent of the Telepath",1,u).
cost_symbol("Talent of the Telepath",2,u).
identity("Talent of the Telepath",u).
printed("Talent of the Telepath",type(sorcery)).
printed("Talent of the Telepath",color(u)).
printed("Talent of the Telepath",ability(("Talent of the Telepath",1))).
ability(("Talent of the Telepath",1),spell).
targeted(("Talent of the Telepath",1)).
target(("Talent of the Telepath",1),1,1,1,player(opponents)).
instruction(("Talent of the Telepath",1),1,future,might(anything)).

card("Tale's End").
legal("Tale's End").
mana_value("Tale's End",2).
cost_symbol("Tale's End",1,u).
identity("Tale's End",u).
printed("Tale's End",type(instant)).
printed("Tale's End",color(u)).
printed("Tale's End",ability(("Tale's End",1))).
ability(("Tale's End",1),spell).
targeted(("Tale's End",1)).
target(("Tale's End",1),1,1,1,ability(everyone,activated)).
target(("Tale's End",1),1,1,1,ability(everyone,triggered)).
target(("Tale's End",1),1,1,1,spell(everyone,filter(self,supertype(legendary)))).
instruction(("Tale's End",1),1,slot(1),cancel).

card("Tales of Master Seshiro").
legal("Tales of Master Seshiro").
mana_value("Tales of Master Seshiro",5).
cost_symbol("Tales of Master Seshiro",1,g).
identity("Tales of Master Seshiro",g).
printed("Tales of Master Seshiro",type(enchantment)).
printed("Tales of Master Seshiro",subtype(enchantment,"Saga")).
printed("Tales of Master Seshiro",color(g)).
printed("Tales of Master Seshiro",ability(("Tales of Master Seshiro",1))).
ability(("Tales of Master Seshiro",1),triggered).
targeted(("Tales of Master Seshiro",1)).
lasting(("Tales of Master Seshiro",1)).
continuous(("Tales of Master Seshiro",1),1,filter(target,anything),always).
change(("Tales of Master Seshiro",1),1,add(keyword("vigilance"))).
triggers(("Tales of Master Seshiro",1),enters(filter(self,anything))).
may_trigger(("Tales of Master Seshiro",1),turn_begins(you)).
may_trigger(("Tales of Master Seshiro",1),more_lore).
target(("Tales of Master Seshiro",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Tales of Master Seshiro",1),1,slot(1),put("+1/+1",1)).
instruction(("Tales of Master Seshiro",1),2,all,might(brief(traits))).
instruction(("Tales of Master Seshiro",1),2,slot(1),might(brief(traits))).
printed("Tales of Master Seshiro",ability(("Tales of Master Seshiro",2))).
ability(("Tales of Master Seshiro",2),triggered).
may_trigger(("Tales of Master Seshiro",2),turn_begins(you)).
may_trigger(("Tales of Master Seshiro",2),more_lore).
instruction(("Tales of Master Seshiro",2),1,future,might(anything)).
starts_with("Tales of Master Seshiro","lore",1).
face_of("Tales of Master Seshiro","Tales of Master Seshiro // Seshiro's Living Legacy",1).

card("Tales of the Ancestors").
legal("Tales of the Ancestors").
mana_value("Tales of the Ancestors",4).
cost_symbol("Tales of the Ancestors",1,u).
identity("Tales of the Ancestors",u).
printed("Tales of the Ancestors",type(sorcery)).
printed("Tales of the Ancestors",color(u)).
printed("Tales of the Ancestors",keyword("foretell")).
printed("Tales of the Ancestors",ability(("Tales of the Ancestors",1))).
ability(("Tales of the Ancestors",1),spell).
instruction(("Tales of the Ancestors",1),1,game,might(cards)).

card("Talion, the Kindly Lord").
legal("Talion, the Kindly Lord").
printed_size("Talion, the Kindly Lord",3,4).
mana_value("Talion, the Kindly Lord",4).
cost_symbol("Talion, the Kindly Lord",1,u).
cost_symbol("Talion, the Kindly Lord",2,b).
identity("Talion, the Kindly Lord",u).
identity("Talion, the Kindly Lord",b).
printed("Talion, the Kindly Lord",supertype(legendary)).
printed("Talion, the Kindly Lord",type(creature)).
printed("Talion, the Kindly Lord",subtype(creature,"Faerie")).
printed("Talion, the Kindly Lord",subtype(creature,"Noble")).
printed("Talion, the Kindly Lord",color(u)).
printed("Talion, the Kindly Lord",color(b)).
printed("Talion, the Kindly Lord",keyword("flying")).
printed("Talion, the Kindly Lord",ability(("Talion, the Kindly Lord",1))).
ability(("Talion, the Kindly Lord",1),static).
printed("Talion, the Kindly Lord",ability(("Talion, the Kindly Lord",2))).
ability(("Talion, the Kindly Lord",2),triggered).
may_trigger(("Talion, the Kindly Lord",2),cast(opponents,filter(self,anything))).
instruction(("Talion, the Kindly Lord",2),1,game,might(life)).
instruction(("Talion, the Kindly Lord",2),2,game,draw).

card("Talion's Messenger").
legal("Talion's Messenger").
printed_size("Talion's Messenger",1,3).
mana_value("Talion's Messenger",3).
cost_symbol("Talion's Messenger",1,u).
identity("Talion's Messenger",u).
printed("Talion's Messenger",type(creature)).
printed("Talion's Messenger",subtype(creature,"Faerie")).
printed("Talion's Messenger",subtype(creature,"Noble")).
printed("Talion's Messenger",color(u)).
printed("Talion's Messenger",keyword("flying")).
printed("Talion's Messenger",ability(("Talion's Messenger",1))).
ability(("Talion's Messenger",1),triggered).

card("Talion's Throneguard").
printed_size("Talion's Throneguard",4,2).
mana_value("Talion's Throneguard",4).
cost_symbol("Talion's Throneguard",1,u).
cost_symbol("Talion's Throneguard",2,u).
identity("Talion's Throneguard",u).
printed("Talion's Throneguard",type(creature)).
printed("Talion's Throneguard",subtype(creature,"Faerie")).
printed("Talion's Throneguard",subtype(creature,"Wizard")).
printed("Talion's Throneguard",color(u)).
printed("Talion's Throneguard",keyword("flash")).
printed("Talion's Throneguard",keyword("bargain")).
printed("Talion's Throneguard",keyword("flying")).
printed("Talion's Throneguard",ability(("Talion's Throneguard",1))).
ability(("Talion's Throneguard",1),triggered).
targeted(("Talion's Throneguard",1)).
lasting(("Talion's Throneguard",1)).
unmodelled(("Talion's Throneguard",1),nonmana_abilities,filter(target,anything)).
triggers(("Talion's Throneguard",1),enters(filter(self,anything))).
target(("Talion's Throneguard",1),1,0,1,spell(everyone,filter(self,anything))).
target(("Talion's Throneguard",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Talion's Throneguard",1),1,slot(1),move(bounce)).

card("Talisman of Conviction").
legal("Talisman of Conviction").
mana_value("Talisman of Conviction",2).
identity("Talisman of Conviction",w).
identity("Talisman of Conviction",r).
printed("Talisman of Conviction",type(artifact)).
printed("Talisman of Conviction",ability(("Talisman of Conviction",1))).
ability(("Talisman of Conviction",1),activated).
tap_cost(("Talisman of Conviction",1)).
adds(("Talisman of Conviction",1),mana(c,1)).
instruction(("Talisman of Conviction",1),1,game,might(mana)).
printed("Talisman of Conviction",ability(("Talisman of Conviction",2))).
ability(("Talisman of Conviction",2),activated).
tap_cost(("Talisman of Conviction",2)).
adds(("Talisman of Conviction",2),mana(or(r,w),1)).
instruction(("Talisman of Conviction",2),1,game,might(mana)).
instruction(("Talisman of Conviction",2),2,players(you),damage(1)).

card("Talisman of Creativity").
legal("Talisman of Creativity").
mana_value("Talisman of Creativity",2).
identity("Talisman of Creativity",u).
identity("Talisman of Creativity",r).
printed("Talisman of Creativity",type(artifact)).
printed("Talisman of Creativity",ability(("Talisman of Creativity",1))).
ability(("Talisman of Creativity",1),activated).
tap_cost(("Talisman of Creativity",1)).
adds(("Talisman of Creativity",1),mana(c,1)).
instruction(("Talisman of Creativity",1),1,game,might(mana)).
printed("Talisman of Creativity",ability(("Talisman of Creativity",2))).
ability(("Talisman of Creativity",2),activated).
tap_cost(("Talisman of Creativity",2)).
adds(("Talisman of Creativity",2),mana(or(u,r),1)).
instruction(("Talisman of Creativity",2),1,game,might(mana)).
instruction(("Talisman of Creativity",2),2,players(you),damage(1)).

card("Talisman of Curiosity").
legal("Talisman of Curiosity").
mana_value("Talisman of Curiosity",2).
identity("Talisman of Curiosity",u).
identity("Talisman of Curiosity",g).
printed("Talisman of Curiosity",type(artifact)).
printed("Talisman of Curiosity",ability(("Talisman of Curiosity",1))).
ability(("Talisman of Curiosity",1),activated).
tap_cost(("Talisman of Curiosity",1)).
adds(("Talisman of Curiosity",1),mana(c,1)).
instruction(("Talisman of Curiosity",1),1,game,might(mana)).
printed("Talisman of Curiosity",ability(("Talisman of Curiosity",2))).
ability(("Talisman of Curiosity",2),activated).
tap_cost(("Talisman of Curiosity",2)).
adds(("Talisman of Curiosity",2),mana(or(g,u),1)).
instruction(("Talisman of Curiosity",2),1,game,might(mana)).
instruction(("Talisman of Curiosity",2),2,players(you),damage(1)).

card("Talisman of Dominance").
legal("Talisman of Dominance").
mana_value("Talisman of Dominance",2).
identity("Talisman of Dominance",u).
identity("Talisman of Dominance",b).
printed("Talisman of Dominance",type(artifact)).
printed("Talisman of Dominance",ability(("Talisman of Dominance",1))).
ability(("Talisman of Dominance",1),activated).
tap_cost(("Talisman of Dominance",1)).
adds(("Talisman of Dominance",1),mana(c,1)).
instruction(("Talisman of Dominance",1),1,game,might(mana)).
printed("Talisman of Dominance",ability(("Talisman of Dominance",2))).
ability(("Talisman of Dominance",2),activated).
tap_cost(("Talisman of Dominance",2)).
adds(("Talisman of Dominance",2),mana(or(u,b),1)).
instruction(("Talisman of Dominance",2),1,game,might(mana)).
instruction(("Talisman of Dominance",2),2,players(you),damage(1)).

card("Talisman of Hierarchy").
legal("Talisman of Hierarchy").
mana_value("Talisman of Hierarchy",2).
identity("Talisman of Hierarchy",w).
identity("Talisman of Hierarchy",b).
printed("Talisman of Hierarchy",type(artifact)).
printed("Talisman of Hierarchy",ability(("Talisman of Hierarchy",1))).
ability(("Talisman of Hierarchy",1),activated).
tap_cost(("Talisman of Hierarchy",1)).
adds(("Talisman of Hierarchy",1),mana(c,1)).
instruction(("Talisman of Hierarchy",1),1,game,might(mana)).
printed("Talisman of Hierarchy",ability(("Talisman of Hierarchy",2))).
ability(("Talisman of Hierarchy",2),activated).
tap_cost(("Talisman of Hierarchy",2)).
adds(("Talisman of Hierarchy",2),mana(or(w,b),1)).
instruction(("Talisman of Hierarchy",2),1,game,might(mana)).
instruction(("Talisman of Hierarchy",2),2,players(you),damage(1)).

card("Talisman of Impulse").
legal("Talisman of Impulse").
mana_value("Talisman of Impulse",2).
identity("Talisman of Impulse",r).
identity("Talisman of Impulse",g).
printed("Talisman of Impulse",type(artifact)).
printed("Talisman of Impulse",ability(("Talisman of Impulse",1))).
ability(("Talisman of Impulse",1),activated).
tap_cost(("Talisman of Impulse",1)).
adds(("Talisman of Impulse",1),mana(c,1)).
instruction(("Talisman of Impulse",1),1,game,might(mana)).
printed("Talisman of Impulse",ability(("Talisman of Impulse",2))).
ability(("Talisman of Impulse",2),activated).
tap_cost(("Talisman of Impulse",2)).
adds(("Talisman of Impulse",2),mana(or(r,g),1)).
instruction(("Talisman of Impulse",2),1,game,might(mana)).
instruction(("Talisman of Impulse",2),2,players(you),damage(1)).

card("Talisman of Indulgence").
legal("Talisman of Indulgence").
mana_value("Talisman of Indulgence",2).
identity("Talisman of Indulgence",b).
identity("Talisman of Indulgence",r).
printed("Talisman of Indulgence",type(artifact)).
printed("Talisman of Indulgence",ability(("Talisman of Indulgence",1))).
ability(("Talisman of Indulgence",1),activated).
tap_cost(("Talisman of Indulgence",1)).
adds(("Talisman of Indulgence",1),mana(c,1)).
instruction(("Talisman of Indulgence",1),1,game,might(mana)).
printed("Talisman of Indulgence",ability(("Talisman of Indulgence",2))).
ability(("Talisman of Indulgence",2),activated).
tap_cost(("Talisman of Indulgence",2)).
adds(("Talisman of Indulgence",2),mana(or(b,r),1)).
instruction(("Talisman of Indulgence",2),1,game,might(mana)).
instruction(("Talisman of Indulgence",2),2,players(you),damage(1)).

card("Talisman of Progress").
legal("Talisman of Progress").
mana_value("Talisman of Progress",2).
identity("Talisman of Progress",w).
identity("Talisman of Progress",u).
printed("Talisman of Progress",type(artifact)).
printed("Talisman of Progress",ability(("Talisman of Progress",1))).
ability(("Talisman of Progress",1),activated).
tap_cost(("Talisman of Progress",1)).
adds(("Talisman of Progress",1),mana(c,1)).
instruction(("Talisman of Progress",1),1,game,might(mana)).
printed("Talisman of Progress",ability(("Talisman of Progress",2))).
ability(("Talisman of Progress",2),activated).
tap_cost(("Talisman of Progress",2)).
adds(("Talisman of Progress",2),mana(or(w,u),1)).
instruction(("Talisman of Progress",2),1,game,might(mana)).
instruction(("Talisman of Progress",2),2,players(you),damage(1)).

card("Talisman of Resilience").
legal("Talisman of Resilience").
mana_value("Talisman of Resilience",2).
identity("Talisman of Resilience",b).
identity("Talisman of Resilience",g).
printed("Talisman of Resilience",type(artifact)).
printed("Talisman of Resilience",ability(("Talisman of Resilience",1))).
ability(("Talisman of Resilience",1),activated).
tap_cost(("Talisman of Resilience",1)).
adds(("Talisman of Resilience",1),mana(c,1)).
instruction(("Talisman of Resilience",1),1,game,might(mana)).
printed("Talisman of Resilience",ability(("Talisman of Resilience",2))).
ability(("Talisman of Resilience",2),activated).
tap_cost(("Talisman of Resilience",2)).
adds(("Talisman of Resilience",2),mana(or(b,g),1)).
instruction(("Talisman of Resilience",2),1,game,might(mana)).
instruction(("Talisman of Resilience",2),2,players(you),damage(1)).

card("Talisman of Unity").
legal("Talisman of Unity").
mana_value("Talisman of Unity",2).
identity("Talisman of Unity",w).
identity("Talisman of Unity",g).
printed("Talisman of Unity",type(artifact)).
printed("Talisman of Unity",ability(("Talisman of Unity",1))).
ability(("Talisman of Unity",1),activated).
tap_cost(("Talisman of Unity",1)).
adds(("Talisman of Unity",1),mana(c,1)).
instruction(("Talisman of Unity",1),1,game,might(mana)).
printed("Talisman of Unity",ability(("Talisman of Unity",2))).
ability(("Talisman of Unity",2),activated).
tap_cost(("Talisman of Unity",2)).
adds(("Talisman of Unity",2),mana(or(g,w),1)).
instruction(("Talisman of Unity",2),1,game,might(mana)).
instruction(("Talisman of Unity",2),2,players(you),damage(1)).

card("Tall as a Beanstalk").
legal("Tall as a Beanstalk").
mana_value("Tall as a Beanstalk",4).
cost_symbol("Tall as a Beanstalk",1,g).
identity("Tall as a Beanstalk",g).
printed("Tall as a Beanstalk",type(enchantment)).
printed("Tall as a Beanstalk",subtype(enchantment,"Aura")).
printed("Tall as a Beanstalk",color(g)).
printed("Tall as a Beanstalk",keyword("enchant")).
printed("Tall as a Beanstalk",ability(("Tall as a Beanstalk",1))).
ability(("Tall as a Beanstalk",1),static).
enchants(("Tall as a Beanstalk",1)).
target(("Tall as a Beanstalk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tall as a Beanstalk",ability(("Tall as a Beanstalk",2))).
ability(("Tall as a Beanstalk",2),static).
continuous(("Tall as a Beanstalk",2),1,filter(attached,anything),always).
change(("Tall as a Beanstalk",2),1,boost(3,3)).
change(("Tall as a Beanstalk",2),1,add(keyword("reach"))).
change(("Tall as a Beanstalk",2),1,add(subtype(creature,"Giant"))).

card("Tallowisp").
legal("Tallowisp").
printed_size("Tallowisp",1,3).
mana_value("Tallowisp",2).
cost_symbol("Tallowisp",1,w).
identity("Tallowisp",w).
printed("Tallowisp",type(creature)).
printed("Tallowisp",subtype(creature,"Spirit")).
printed("Tallowisp",color(w)).
printed("Tallowisp",ability(("Tallowisp",1))).
ability(("Tallowisp",1),triggered).
triggers(("Tallowisp",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Tallowisp",1),1,game,might(cards)).

card("Tallyman of Nurgle").
legal("Tallyman of Nurgle").
printed_size("Tallyman of Nurgle",2,3).
mana_value("Tallyman of Nurgle",3).
cost_symbol("Tallyman of Nurgle",1,b).
identity("Tallyman of Nurgle",b).
printed("Tallyman of Nurgle",type(creature)).
printed("Tallyman of Nurgle",subtype(creature,"Astartes")).
printed("Tallyman of Nurgle",subtype(creature,"Warrior")).
printed("Tallyman of Nurgle",color(b)).
printed("Tallyman of Nurgle",keyword("lifelink")).
printed("Tallyman of Nurgle",ability(("Tallyman of Nurgle",1))).
ability(("Tallyman of Nurgle",1),triggered).
may_trigger(("Tallyman of Nurgle",1),turn_ends(you)).
triggers_if(("Tallyman of Nurgle",1),unknown).
instruction(("Tallyman of Nurgle",1),1,game,might(life)).
instruction(("Tallyman of Nurgle",1),1,game,might(cards)).

card("Talon Gates").
printed("Talon Gates",type(plane)).
printed("Talon Gates",subtype(plane,"Dominaria")).
printed("Talon Gates",ability(("Talon Gates",1))).
ability(("Talon Gates",1),static).
unmodelled(("Talon Gates",1),keyword("suspend"),filter(battlefield(everyone),anything)).
printed("Talon Gates",ability(("Talon Gates",2))).
ability(("Talon Gates",2),triggered).

card("Talon Gates of Madara").
legal("Talon Gates of Madara").
printed("Talon Gates of Madara",type(land)).
printed("Talon Gates of Madara",subtype(land,"Gate")).
printed("Talon Gates of Madara",ability(("Talon Gates of Madara",1))).
ability(("Talon Gates of Madara",1),triggered).
targeted(("Talon Gates of Madara",1)).
triggers(("Talon Gates of Madara",1),enters(filter(self,anything))).
target(("Talon Gates of Madara",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Talon Gates of Madara",1),1,slot(1),might(presence)).
instruction(("Talon Gates of Madara",1),1,game,might(cards)).
printed("Talon Gates of Madara",ability(("Talon Gates of Madara",2))).
ability(("Talon Gates of Madara",2),activated).
tap_cost(("Talon Gates of Madara",2)).
adds(("Talon Gates of Madara",2),mana(c,1)).
instruction(("Talon Gates of Madara",2),1,game,might(mana)).
printed("Talon Gates of Madara",ability(("Talon Gates of Madara",3))).
ability(("Talon Gates of Madara",3),activated).
tap_cost(("Talon Gates of Madara",3)).
adds(("Talon Gates of Madara",3),mana(any_color,1)).
instruction(("Talon Gates of Madara",3),1,game,might(mana)).
printed("Talon Gates of Madara",ability(("Talon Gates of Madara",4))).
ability(("Talon Gates of Madara",4),activated).
restriction(("Talon Gates of Madara",4),elsewhere).

card("Talon of Pain").
legal("Talon of Pain").
mana_value("Talon of Pain",4).
printed("Talon of Pain",type(artifact)).
printed("Talon of Pain",ability(("Talon of Pain",1))).
ability(("Talon of Pain",1),triggered).
may_trigger(("Talon of Pain",1),damage).
instruction(("Talon of Pain",1),1,self,put("charge",1)).
printed("Talon of Pain",ability(("Talon of Pain",2))).
ability(("Talon of Pain",2),activated).
tap_cost(("Talon of Pain",2)).
targeted(("Talon of Pain",2)).
cost(("Talon of Pain",2),x).
cost(("Talon of Pain",2),remove("charge",x)).
target(("Talon of Pain",2),1,1,1,any).
instruction(("Talon of Pain",2),1,slot(1),damage(x)).

card("Talon Sliver").
legal("Talon Sliver").
printed_size("Talon Sliver",1,1).
mana_value("Talon Sliver",2).
cost_symbol("Talon Sliver",1,w).
identity("Talon Sliver",w).
printed("Talon Sliver",type(creature)).
printed("Talon Sliver",subtype(creature,"Sliver")).
printed("Talon Sliver",color(w)).
printed("Talon Sliver",ability(("Talon Sliver",1))).
ability(("Talon Sliver",1),static).
continuous(("Talon Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Talon Sliver",1),1,add(keyword("first strike"))).

card("Talon Trooper").
legal("Talon Trooper").
printed_size("Talon Trooper",2,3).
mana_value("Talon Trooper",3).
cost_symbol("Talon Trooper",1,w).
cost_symbol("Talon Trooper",2,u).
identity("Talon Trooper",w).
identity("Talon Trooper",u).
printed("Talon Trooper",type(creature)).
printed("Talon Trooper",subtype(creature,"Bird")).
printed("Talon Trooper",subtype(creature,"Scout")).
printed("Talon Trooper",color(w)).
printed("Talon Trooper",color(u)).
printed("Talon Trooper",keyword("flying")).

card("Talonrend").
legal("Talonrend").
printed_size("Talonrend",0,5).
mana_value("Talonrend",5).
cost_symbol("Talonrend",1,u).
identity("Talonrend",u).
identity("Talonrend",r).
printed("Talonrend",type(creature)).
printed("Talonrend",subtype(creature,"Elemental")).
printed("Talonrend",color(u)).
printed("Talonrend",keyword("flying")).
printed("Talonrend",ability(("Talonrend",1))).
ability(("Talonrend",1),activated).
lasting(("Talonrend",1)).
on_source(("Talonrend",1)).
continuous(("Talonrend",1),1,filter(target,anything),always).
change(("Talonrend",1),1,boost(1,-1)).
instruction(("Talonrend",1),1,self,boost(1,-1)).

card("Talons of Falkenrath").
legal("Talons of Falkenrath").
mana_value("Talons of Falkenrath",2).
cost_symbol("Talons of Falkenrath",1,r).
identity("Talons of Falkenrath",r).
printed("Talons of Falkenrath",type(enchantment)).
printed("Talons of Falkenrath",subtype(enchantment,"Aura")).
printed("Talons of Falkenrath",color(r)).
printed("Talons of Falkenrath",keyword("flash")).
printed("Talons of Falkenrath",keyword("enchant")).
printed("Talons of Falkenrath",ability(("Talons of Falkenrath",1))).
ability(("Talons of Falkenrath",1),static).
enchants(("Talons of Falkenrath",1)).
target(("Talons of Falkenrath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Talons of Falkenrath",ability(("Talons of Falkenrath",2))).
ability(("Talons of Falkenrath",2),static).
ability(("Talons of Falkenrath",3),activated).
lasting(("Talons of Falkenrath",3)).
on_source(("Talons of Falkenrath",3)).
continuous(("Talons of Falkenrath",3),1,filter(target,anything),always).
change(("Talons of Falkenrath",3),1,boost(2,0)).
instruction(("Talons of Falkenrath",3),1,self,boost(2,0)).
continuous(("Talons of Falkenrath",2),1,filter(attached,anything),always).
change(("Talons of Falkenrath",2),1,add(ability(("Talons of Falkenrath",3)))).

card("Talons of Wildwood").
legal("Talons of Wildwood").
mana_value("Talons of Wildwood",2).
cost_symbol("Talons of Wildwood",1,g).
identity("Talons of Wildwood",g).
printed("Talons of Wildwood",type(enchantment)).
printed("Talons of Wildwood",subtype(enchantment,"Aura")).
printed("Talons of Wildwood",color(g)).
printed("Talons of Wildwood",keyword("enchant")).
printed("Talons of Wildwood",ability(("Talons of Wildwood",1))).
ability(("Talons of Wildwood",1),static).
enchants(("Talons of Wildwood",1)).
target(("Talons of Wildwood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Talons of Wildwood",ability(("Talons of Wildwood",2))).
ability(("Talons of Wildwood",2),static).
continuous(("Talons of Wildwood",2),1,filter(attached,anything),always).
change(("Talons of Wildwood",2),1,boost(1,1)).
change(("Talons of Wildwood",2),1,add(keyword("trample"))).
printed("Talons of Wildwood",ability(("Talons of Wildwood",3))).
ability(("Talons of Wildwood",3),activated).
restriction(("Talons of Wildwood",3),elsewhere).

card("Talrand, Sky Summoner").
legal("Talrand, Sky Summoner").
printed_size("Talrand, Sky Summoner",2,2).
mana_value("Talrand, Sky Summoner",4).
cost_symbol("Talrand, Sky Summoner",1,u).
cost_symbol("Talrand, Sky Summoner",2,u).
identity("Talrand, Sky Summoner",u).
printed("Talrand, Sky Summoner",supertype(legendary)).
printed("Talrand, Sky Summoner",type(creature)).
printed("Talrand, Sky Summoner",subtype(creature,"Merfolk")).
printed("Talrand, Sky Summoner",subtype(creature,"Wizard")).
printed("Talrand, Sky Summoner",color(u)).
printed("Talrand, Sky Summoner",ability(("Talrand, Sky Summoner",1))).
ability(("Talrand, Sky Summoner",1),triggered).
triggers(("Talrand, Sky Summoner",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Talrand, Sky Summoner",1),1,game,might(newcomers)).

card("Talrand's Invocation").
legal("Talrand's Invocation").
mana_value("Talrand's Invocation",4).
cost_symbol("Talrand's Invocation",1,u).
cost_symbol("Talrand's Invocation",2,u).
identity("Talrand's Invocation",u).
printed("Talrand's Invocation",type(sorcery)).
printed("Talrand's Invocation",color(u)).
printed("Talrand's Invocation",ability(("Talrand's Invocation",1))).
ability(("Talrand's Invocation",1),spell).
instruction(("Talrand's Invocation",1),1,game,might(newcomers)).

card("Talruum Champion").
legal("Talruum Champion").
printed_size("Talruum Champion",3,3).
mana_value("Talruum Champion",5).
cost_symbol("Talruum Champion",1,r).
identity("Talruum Champion",r).
printed("Talruum Champion",type(creature)).
printed("Talruum Champion",subtype(creature,"Minotaur")).
printed("Talruum Champion",color(r)).
printed("Talruum Champion",keyword("first strike")).
printed("Talruum Champion",ability(("Talruum Champion",1))).
ability(("Talruum Champion",1),triggered).
lasting(("Talruum Champion",1)).
continuous(("Talruum Champion",1),1,filter(target,anything),always).
change(("Talruum Champion",1),1,remove(keyword("first strike"))).

card("Talruum Minotaur").
legal("Talruum Minotaur").
printed_size("Talruum Minotaur",3,3).
mana_value("Talruum Minotaur",4).
cost_symbol("Talruum Minotaur",1,r).
cost_symbol("Talruum Minotaur",2,r).
identity("Talruum Minotaur",r).
printed("Talruum Minotaur",type(creature)).
printed("Talruum Minotaur",subtype(creature,"Minotaur")).
printed("Talruum Minotaur",subtype(creature,"Berserker")).
printed("Talruum Minotaur",color(r)).
printed("Talruum Minotaur",keyword("haste")).

card("Talruum Piper").
legal("Talruum Piper").
printed_size("Talruum Piper",3,3).
mana_value("Talruum Piper",5).
cost_symbol("Talruum Piper",1,r).
identity("Talruum Piper",r).
printed("Talruum Piper",type(creature)).
printed("Talruum Piper",subtype(creature,"Minotaur")).
printed("Talruum Piper",color(r)).
printed("Talruum Piper",ability(("Talruum Piper",1))).
ability(("Talruum Piper",1),static).

card("Talus Paladin").
legal("Talus Paladin").
printed_size("Talus Paladin",2,3).
mana_value("Talus Paladin",4).
cost_symbol("Talus Paladin",1,w).
identity("Talus Paladin",w).
printed("Talus Paladin",type(creature)).
printed("Talus Paladin",subtype(creature,"Human")).
printed("Talus Paladin",subtype(creature,"Knight")).
printed("Talus Paladin",subtype(creature,"Ally")).
printed("Talus Paladin",color(w)).
printed("Talus Paladin",ability(("Talus Paladin",1))).
ability(("Talus Paladin",1),triggered).
lasting(("Talus Paladin",1)).
continuous(("Talus Paladin",1),1,filter(battlefield(you),subtype(creature,"Ally")),always).
change(("Talus Paladin",1),1,add(keyword("lifelink"))).
triggers(("Talus Paladin",1),enters(filter(self,anything))).
triggers(("Talus Paladin",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Talus Paladin",1),1,all,might(counters)).
instruction(("Talus Paladin",1),1,all,might(brief(traits))).

card("Tam, Mindful First-Year").
printed_size("Tam, Mindful First-Year",2,2).
mana_value("Tam, Mindful First-Year",2).
cost_symbol("Tam, Mindful First-Year",1,g).
cost_symbol("Tam, Mindful First-Year",1,u).
identity("Tam, Mindful First-Year",u).
identity("Tam, Mindful First-Year",g).
printed("Tam, Mindful First-Year",supertype(legendary)).
printed("Tam, Mindful First-Year",type(creature)).
printed("Tam, Mindful First-Year",subtype(creature,"Gorgon")).
printed("Tam, Mindful First-Year",subtype(creature,"Wizard")).
printed("Tam, Mindful First-Year",color(u)).
printed("Tam, Mindful First-Year",color(g)).
printed("Tam, Mindful First-Year",ability(("Tam, Mindful First-Year",1))).
ability(("Tam, Mindful First-Year",1),static).
continuous(("Tam, Mindful First-Year",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Tam, Mindful First-Year",1),1,add(keyword("hexproof from each of its colors"))).
printed("Tam, Mindful First-Year",ability(("Tam, Mindful First-Year",2))).
ability(("Tam, Mindful First-Year",2),activated).
tap_cost(("Tam, Mindful First-Year",2)).
targeted(("Tam, Mindful First-Year",2)).
lasting(("Tam, Mindful First-Year",2)).
continuous(("Tam, Mindful First-Year",2),1,filter(target,anything),always).
change(("Tam, Mindful First-Year",2),1,add(color(w))).
change(("Tam, Mindful First-Year",2),1,add(color(u))).
change(("Tam, Mindful First-Year",2),1,add(color(b))).
change(("Tam, Mindful First-Year",2),1,add(color(r))).
change(("Tam, Mindful First-Year",2),1,add(color(g))).
target(("Tam, Mindful First-Year",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tam, Mindful First-Year",2),1,slot(1),begin(turn)).
instruction(("Tam, Mindful First-Year",2),1,slot(1),otherwise(brief(traits))).
instruction(("Tam, Mindful First-Year",2),1,slot(1),otherwise(brief(size))).
instruction(("Tam, Mindful First-Year",2),1,slot(1),otherwise(presence)).
instruction(("Tam, Mindful First-Year",2),1,slot(1),otherwise(counters)).
shield(keyword("hexproof from each of its colors"),hexproof,unknown).

card("Tam, Observant Sequencer").
printed_size("Tam, Observant Sequencer",4,3).
mana_value("Tam, Observant Sequencer",4).
cost_symbol("Tam, Observant Sequencer",1,g).
cost_symbol("Tam, Observant Sequencer",2,u).
identity("Tam, Observant Sequencer",u).
identity("Tam, Observant Sequencer",g).
printed("Tam, Observant Sequencer",supertype(legendary)).
printed("Tam, Observant Sequencer",type(creature)).
printed("Tam, Observant Sequencer",subtype(creature,"Gorgon")).
printed("Tam, Observant Sequencer",subtype(creature,"Wizard")).
printed("Tam, Observant Sequencer",color(u)).
printed("Tam, Observant Sequencer",color(g)).
printed("Tam, Observant Sequencer",ability(("Tam, Observant Sequencer",1))).
ability(("Tam, Observant Sequencer",1),triggered).
triggers(("Tam, Observant Sequencer",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tam, Observant Sequencer",1),1,self,begin(game)).
instruction(("Tam, Observant Sequencer",1),1,self,otherwise(traits)).
instruction(("Tam, Observant Sequencer",1),1,self,otherwise(size)).
instruction(("Tam, Observant Sequencer",1),1,self,otherwise(presence)).
instruction(("Tam, Observant Sequencer",1),1,self,otherwise(counters)).
face_of("Tam, Observant Sequencer","Tam, Observant Sequencer // Deep Sight",1).

card("Tamanoa").
legal("Tamanoa").
printed_size("Tamanoa",2,4).
mana_value("Tamanoa",3).
cost_symbol("Tamanoa",1,r).
cost_symbol("Tamanoa",2,g).
cost_symbol("Tamanoa",3,w).
identity("Tamanoa",w).
identity("Tamanoa",r).
identity("Tamanoa",g).
printed("Tamanoa",type(creature)).
printed("Tamanoa",subtype(creature,"Spirit")).
printed("Tamanoa",color(w)).
printed("Tamanoa",color(r)).
printed("Tamanoa",color(g)).
printed("Tamanoa",ability(("Tamanoa",1))).
ability(("Tamanoa",1),triggered).
may_trigger(("Tamanoa",1),damage).
instruction(("Tamanoa",1),1,game,might(life)).

card("Tameshi, Reality Architect").
legal("Tameshi, Reality Architect").
printed_size("Tameshi, Reality Architect",2,3).
mana_value("Tameshi, Reality Architect",3).
cost_symbol("Tameshi, Reality Architect",1,u).
identity("Tameshi, Reality Architect",w).
identity("Tameshi, Reality Architect",u).
printed("Tameshi, Reality Architect",supertype(legendary)).
printed("Tameshi, Reality Architect",type(creature)).
printed("Tameshi, Reality Architect",subtype(creature,"Moonfolk")).
printed("Tameshi, Reality Architect",subtype(creature,"Wizard")).
printed("Tameshi, Reality Architect",color(u)).
printed("Tameshi, Reality Architect",ability(("Tameshi, Reality Architect",1))).
ability(("Tameshi, Reality Architect",1),triggered).
may_trigger(("Tameshi, Reality Architect",1),leaves(filter(battlefield(everyone),non(type(creature))))).
instruction(("Tameshi, Reality Architect",1),1,game,draw).
printed("Tameshi, Reality Architect",ability(("Tameshi, Reality Architect",2))).
ability(("Tameshi, Reality Architect",2),activated).
targeted(("Tameshi, Reality Architect",2)).
cost(("Tameshi, Reality Architect",2),x).
cost(("Tameshi, Reality Architect",2),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Tameshi, Reality Architect",2),1,1,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
target_limit(("Tameshi, Reality Architect",2),1,mana_value(0,x)).
instruction(("Tameshi, Reality Architect",2),1,future,might(anything)).

card("Tamiyo, Collector of Tales").
legal("Tamiyo, Collector of Tales").
mana_value("Tamiyo, Collector of Tales",4).
cost_symbol("Tamiyo, Collector of Tales",1,g).
cost_symbol("Tamiyo, Collector of Tales",2,u).
identity("Tamiyo, Collector of Tales",u).
identity("Tamiyo, Collector of Tales",g).
printed("Tamiyo, Collector of Tales",supertype(legendary)).
printed("Tamiyo, Collector of Tales",type(planeswalker)).
printed("Tamiyo, Collector of Tales",subtype(planeswalker,"Tamiyo")).
printed("Tamiyo, Collector of Tales",color(u)).
printed("Tamiyo, Collector of Tales",color(g)).
printed("Tamiyo, Collector of Tales",ability(("Tamiyo, Collector of Tales",1))).
ability(("Tamiyo, Collector of Tales",1),static).
printed("Tamiyo, Collector of Tales",ability(("Tamiyo, Collector of Tales",2))).
ability(("Tamiyo, Collector of Tales",2),loyalty).
cost(("Tamiyo, Collector of Tales",2),put("loyalty",1)).
instruction(("Tamiyo, Collector of Tales",2),1,game,might(cards)).
printed("Tamiyo, Collector of Tales",ability(("Tamiyo, Collector of Tales",3))).
ability(("Tamiyo, Collector of Tales",3),loyalty).
targeted(("Tamiyo, Collector of Tales",3)).
cost(("Tamiyo, Collector of Tales",3),remove("loyalty",3)).
target(("Tamiyo, Collector of Tales",3),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Tamiyo, Collector of Tales",3),1,slot(1),might(presence)).
instruction(("Tamiyo, Collector of Tales",3),1,game,might(cards)).
starts_with("Tamiyo, Collector of Tales","loyalty",5).

card("Tamiyo, Compleated Sage").
legal("Tamiyo, Compleated Sage").
mana_value("Tamiyo, Compleated Sage",5).
cost_symbol("Tamiyo, Compleated Sage",1,g).
cost_symbol("Tamiyo, Compleated Sage",2,g).
cost_symbol("Tamiyo, Compleated Sage",2,u).
cost_symbol("Tamiyo, Compleated Sage",3,u).
identity("Tamiyo, Compleated Sage",u).
identity("Tamiyo, Compleated Sage",g).
printed("Tamiyo, Compleated Sage",supertype(legendary)).
printed("Tamiyo, Compleated Sage",type(planeswalker)).
printed("Tamiyo, Compleated Sage",subtype(planeswalker,"Tamiyo")).
printed("Tamiyo, Compleated Sage",color(u)).
printed("Tamiyo, Compleated Sage",color(g)).
printed("Tamiyo, Compleated Sage",keyword("compleated")).
printed("Tamiyo, Compleated Sage",ability(("Tamiyo, Compleated Sage",1))).
ability(("Tamiyo, Compleated Sage",1),loyalty).
targeted(("Tamiyo, Compleated Sage",1)).
cost(("Tamiyo, Compleated Sage",1),put("loyalty",1)).
target(("Tamiyo, Compleated Sage",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Tamiyo, Compleated Sage",1),1,slot(1),tap).
instruction(("Tamiyo, Compleated Sage",1),2,slot(1),hold).
printed("Tamiyo, Compleated Sage",ability(("Tamiyo, Compleated Sage",2))).
ability(("Tamiyo, Compleated Sage",2),loyalty).
targeted(("Tamiyo, Compleated Sage",2)).
cost(("Tamiyo, Compleated Sage",2),x).
cost(("Tamiyo, Compleated Sage",2),remove("loyalty",x)).
target(("Tamiyo, Compleated Sage",2),1,1,1,roughly(card(unknown))).
instruction(("Tamiyo, Compleated Sage",2),1,slot(1),move(exile)).
instruction(("Tamiyo, Compleated Sage",2),2,future,might(anything)).
printed("Tamiyo, Compleated Sage",ability(("Tamiyo, Compleated Sage",3))).
ability(("Tamiyo, Compleated Sage",3),loyalty).
cost(("Tamiyo, Compleated Sage",3),remove("loyalty",7)).
instruction(("Tamiyo, Compleated Sage",3),1,future,might(anything)).
starts_with("Tamiyo, Compleated Sage","loyalty",5).

card("Tamiyo, Field Researcher").
legal("Tamiyo, Field Researcher").
mana_value("Tamiyo, Field Researcher",4).
cost_symbol("Tamiyo, Field Researcher",1,g).
cost_symbol("Tamiyo, Field Researcher",2,w).
cost_symbol("Tamiyo, Field Researcher",3,u).
identity("Tamiyo, Field Researcher",w).
identity("Tamiyo, Field Researcher",u).
identity("Tamiyo, Field Researcher",g).
printed("Tamiyo, Field Researcher",supertype(legendary)).
printed("Tamiyo, Field Researcher",type(planeswalker)).
printed("Tamiyo, Field Researcher",subtype(planeswalker,"Tamiyo")).
printed("Tamiyo, Field Researcher",color(w)).
printed("Tamiyo, Field Researcher",color(u)).
printed("Tamiyo, Field Researcher",color(g)).
printed("Tamiyo, Field Researcher",ability(("Tamiyo, Field Researcher",1))).
ability(("Tamiyo, Field Researcher",1),loyalty).
targeted(("Tamiyo, Field Researcher",1)).
cost(("Tamiyo, Field Researcher",1),put("loyalty",1)).
target(("Tamiyo, Field Researcher",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tamiyo, Field Researcher",1),1,future,might(damage)).
instruction(("Tamiyo, Field Researcher",1),1,game,might(life)).
instruction(("Tamiyo, Field Researcher",1),1,game,might(cards)).
printed("Tamiyo, Field Researcher",ability(("Tamiyo, Field Researcher",2))).
ability(("Tamiyo, Field Researcher",2),loyalty).
targeted(("Tamiyo, Field Researcher",2)).
cost(("Tamiyo, Field Researcher",2),remove("loyalty",2)).
target(("Tamiyo, Field Researcher",2),1,0,2,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Tamiyo, Field Researcher",2),1,slot(1),tap).
instruction(("Tamiyo, Field Researcher",2),2,slot(1),might(tapped)).
instruction(("Tamiyo, Field Researcher",2),2,slot(1),might(untapping)).
printed("Tamiyo, Field Researcher",ability(("Tamiyo, Field Researcher",3))).
ability(("Tamiyo, Field Researcher",3),loyalty).
cost(("Tamiyo, Field Researcher",3),remove("loyalty",7)).
instruction(("Tamiyo, Field Researcher",3),1,game,draw).
instruction(("Tamiyo, Field Researcher",3),2,future,might(anything)).
starts_with("Tamiyo, Field Researcher","loyalty",4).

card("Tamiyo, Field Researcher Emblem").
token_card("Tamiyo, Field Researcher Emblem").
printed("Tamiyo, Field Researcher Emblem",ability(("Tamiyo, Field Researcher Emblem",1))).
ability(("Tamiyo, Field Researcher Emblem",1),static).

card("Tamiyo, Inquisitive Student").
legal("Tamiyo, Inquisitive Student").
printed_size("Tamiyo, Inquisitive Student",0,3).
mana_value("Tamiyo, Inquisitive Student",1).
cost_symbol("Tamiyo, Inquisitive Student",1,u).
identity("Tamiyo, Inquisitive Student",u).
identity("Tamiyo, Inquisitive Student",g).
printed("Tamiyo, Inquisitive Student",supertype(legendary)).
printed("Tamiyo, Inquisitive Student",type(creature)).
printed("Tamiyo, Inquisitive Student",subtype(creature,"Moonfolk")).
printed("Tamiyo, Inquisitive Student",subtype(creature,"Wizard")).
printed("Tamiyo, Inquisitive Student",color(u)).
printed("Tamiyo, Inquisitive Student",keyword("flying")).
printed("Tamiyo, Inquisitive Student",ability(("Tamiyo, Inquisitive Student",1))).
ability(("Tamiyo, Inquisitive Student",1),triggered).
printed("Tamiyo, Inquisitive Student",ability(("Tamiyo, Inquisitive Student",2))).
ability(("Tamiyo, Inquisitive Student",2),triggered).
may_trigger(("Tamiyo, Inquisitive Student",2),drawing).
instruction(("Tamiyo, Inquisitive Student",2),1,future,might(anything)).
face_of("Tamiyo, Inquisitive Student","Tamiyo, Inquisitive Student // Tamiyo, Seasoned Scholar",1).

card("Tamiyo Meets the Story Circle").
legal("Tamiyo Meets the Story Circle").
mana_value("Tamiyo Meets the Story Circle",2).
cost_symbol("Tamiyo Meets the Story Circle",1,u).
identity("Tamiyo Meets the Story Circle",u).
printed("Tamiyo Meets the Story Circle",type(enchantment)).
printed("Tamiyo Meets the Story Circle",subtype(enchantment,"Saga")).
printed("Tamiyo Meets the Story Circle",color(u)).
printed("Tamiyo Meets the Story Circle",ability(("Tamiyo Meets the Story Circle",1))).
ability(("Tamiyo Meets the Story Circle",1),triggered).
lasting(("Tamiyo Meets the Story Circle",1)).
unmodelled(("Tamiyo Meets the Story Circle",1),size,filter(target,anything)).
triggers(("Tamiyo Meets the Story Circle",1),enters(filter(self,anything))).
instruction(("Tamiyo Meets the Story Circle",1),1,future,might(size)).
instruction(("Tamiyo Meets the Story Circle",1),1,future,might(presence)).
printed("Tamiyo Meets the Story Circle",ability(("Tamiyo Meets the Story Circle",2))).
ability(("Tamiyo Meets the Story Circle",2),triggered).
may_trigger(("Tamiyo Meets the Story Circle",2),turn_begins(you)).
may_trigger(("Tamiyo Meets the Story Circle",2),more_lore).
instruction(("Tamiyo Meets the Story Circle",2),1,game,might(cards)).
instruction(("Tamiyo Meets the Story Circle",2),1,game,might(newcomers)).
printed("Tamiyo Meets the Story Circle",ability(("Tamiyo Meets the Story Circle",3))).
ability(("Tamiyo Meets the Story Circle",3),triggered).
targeted(("Tamiyo Meets the Story Circle",3)).
may_trigger(("Tamiyo Meets the Story Circle",3),turn_begins(you)).
may_trigger(("Tamiyo Meets the Story Circle",3),more_lore).
target(("Tamiyo Meets the Story Circle",3),1,0,3,card(filter(graveyard(you),anything))).
instruction(("Tamiyo Meets the Story Circle",3),1,slot(1),might(presence)).
instruction(("Tamiyo Meets the Story Circle",3),1,game,might(cards)).
starts_with("Tamiyo Meets the Story Circle","lore",1).

card("Tamiyo, Seasoned Scholar").
legal("Tamiyo, Seasoned Scholar").
mana_value("Tamiyo, Seasoned Scholar",1).
costless("Tamiyo, Seasoned Scholar").
identity("Tamiyo, Seasoned Scholar",u).
identity("Tamiyo, Seasoned Scholar",g).
printed("Tamiyo, Seasoned Scholar",supertype(legendary)).
printed("Tamiyo, Seasoned Scholar",type(planeswalker)).
printed("Tamiyo, Seasoned Scholar",subtype(planeswalker,"Tamiyo")).
printed("Tamiyo, Seasoned Scholar",color(u)).
printed("Tamiyo, Seasoned Scholar",color(g)).
printed("Tamiyo, Seasoned Scholar",ability(("Tamiyo, Seasoned Scholar",1))).
ability(("Tamiyo, Seasoned Scholar",1),loyalty).
lasting(("Tamiyo, Seasoned Scholar",1)).
unmodelled(("Tamiyo, Seasoned Scholar",1),size,filter(target,anything)).
cost(("Tamiyo, Seasoned Scholar",1),put("loyalty",2)).
instruction(("Tamiyo, Seasoned Scholar",1),1,future,might(size)).
instruction(("Tamiyo, Seasoned Scholar",1),1,future,might(presence)).
printed("Tamiyo, Seasoned Scholar",ability(("Tamiyo, Seasoned Scholar",2))).
ability(("Tamiyo, Seasoned Scholar",2),loyalty).
targeted(("Tamiyo, Seasoned Scholar",2)).
adds(("Tamiyo, Seasoned Scholar",2),if(exists(filter(graveyard(you),both(either(type(instant),type(sorcery)),color(g)))),choose(mana(any_color,1),nothing),nothing)).
cost(("Tamiyo, Seasoned Scholar",2),remove("loyalty",3)).
target(("Tamiyo, Seasoned Scholar",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Tamiyo, Seasoned Scholar",2),1,slot(1),might(presence)).
instruction(("Tamiyo, Seasoned Scholar",2),1,game,might(cards)).
instruction(("Tamiyo, Seasoned Scholar",2),1,game,might(mana)).
printed("Tamiyo, Seasoned Scholar",ability(("Tamiyo, Seasoned Scholar",3))).
ability(("Tamiyo, Seasoned Scholar",3),loyalty).
cost(("Tamiyo, Seasoned Scholar",3),remove("loyalty",7)).
instruction(("Tamiyo, Seasoned Scholar",3),1,future,might(anything)).
starts_with("Tamiyo, Seasoned Scholar","loyalty",2).
face_of("Tamiyo, Seasoned Scholar","Tamiyo, Inquisitive Student // Tamiyo, Seasoned Scholar",2).

card("Tamiyo, Seasoned Scholar Token").
true_name("Tamiyo, Seasoned Scholar Token","Tamiyo, Seasoned Scholar").
token_card("Tamiyo, Seasoned Scholar Token").
printed("Tamiyo, Seasoned Scholar Token",ability(("Tamiyo, Seasoned Scholar Token",1))).
ability(("Tamiyo, Seasoned Scholar Token",1),static).

card("Tamiyo, the Moon Sage").
legal("Tamiyo, the Moon Sage").
mana_value("Tamiyo, the Moon Sage",5).
cost_symbol("Tamiyo, the Moon Sage",1,u).
cost_symbol("Tamiyo, the Moon Sage",2,u).
identity("Tamiyo, the Moon Sage",u).
printed("Tamiyo, the Moon Sage",supertype(legendary)).
printed("Tamiyo, the Moon Sage",type(planeswalker)).
printed("Tamiyo, the Moon Sage",subtype(planeswalker,"Tamiyo")).
printed("Tamiyo, the Moon Sage",color(u)).
printed("Tamiyo, the Moon Sage",ability(("Tamiyo, the Moon Sage",1))).
ability(("Tamiyo, the Moon Sage",1),loyalty).
targeted(("Tamiyo, the Moon Sage",1)).
cost(("Tamiyo, the Moon Sage",1),put("loyalty",1)).
target(("Tamiyo, the Moon Sage",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tamiyo, the Moon Sage",1),1,slot(1),tap).
instruction(("Tamiyo, the Moon Sage",1),2,slot(1),hold).
printed("Tamiyo, the Moon Sage",ability(("Tamiyo, the Moon Sage",2))).
ability(("Tamiyo, the Moon Sage",2),loyalty).
targeted(("Tamiyo, the Moon Sage",2)).
cost(("Tamiyo, the Moon Sage",2),remove("loyalty",2)).
target(("Tamiyo, the Moon Sage",2),1,1,1,unknown).
instruction(("Tamiyo, the Moon Sage",2),1,game,might(cards)).
printed("Tamiyo, the Moon Sage",ability(("Tamiyo, the Moon Sage",3))).
ability(("Tamiyo, the Moon Sage",3),loyalty).
cost(("Tamiyo, the Moon Sage",3),remove("loyalty",8)).
instruction(("Tamiyo, the Moon Sage",3),1,future,might(anything)).
starts_with("Tamiyo, the Moon Sage","loyalty",4).

card("Tamiyo, the Moon Sage Emblem").
token_card("Tamiyo, the Moon Sage Emblem").
printed("Tamiyo, the Moon Sage Emblem",ability(("Tamiyo, the Moon Sage Emblem",1))).
ability(("Tamiyo, the Moon Sage Emblem",1),static).
printed("Tamiyo, the Moon Sage Emblem",ability(("Tamiyo, the Moon Sage Emblem",2))).
ability(("Tamiyo, the Moon Sage Emblem",2),triggered).

card("Tamiyo's Compleation").
legal("Tamiyo's Compleation").
mana_value("Tamiyo's Compleation",4).
cost_symbol("Tamiyo's Compleation",1,u).
identity("Tamiyo's Compleation",u).
printed("Tamiyo's Compleation",type(enchantment)).
printed("Tamiyo's Compleation",subtype(enchantment,"Aura")).
printed("Tamiyo's Compleation",color(u)).
printed("Tamiyo's Compleation",keyword("flash")).
printed("Tamiyo's Compleation",keyword("enchant")).
printed("Tamiyo's Compleation",ability(("Tamiyo's Compleation",1))).
ability(("Tamiyo's Compleation",1),static).
enchants(("Tamiyo's Compleation",1)).
target(("Tamiyo's Compleation",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(planeswalker))))).
printed("Tamiyo's Compleation",ability(("Tamiyo's Compleation",2))).
ability(("Tamiyo's Compleation",2),triggered).
triggers(("Tamiyo's Compleation",2),enters(filter(self,anything))).
instruction(("Tamiyo's Compleation",2),1,each(filter(attached,anything)),tap).
instruction(("Tamiyo's Compleation",2),2,all,might(traits)).
instruction(("Tamiyo's Compleation",2),2,all,might(size)).
instruction(("Tamiyo's Compleation",2),2,all,might(presence)).
printed("Tamiyo's Compleation",ability(("Tamiyo's Compleation",3))).
ability(("Tamiyo's Compleation",3),static).
continuous(("Tamiyo's Compleation",3),1,filter(attached,anything),always).
change(("Tamiyo's Compleation",3),1,clear(abilities)).
governs(("Tamiyo's Compleation",3),stays_tapped,filter(attached,anything),always).

card("Tamiyo's Epiphany").
legal("Tamiyo's Epiphany").
mana_value("Tamiyo's Epiphany",4).
cost_symbol("Tamiyo's Epiphany",1,u).
identity("Tamiyo's Epiphany",u).
printed("Tamiyo's Epiphany",type(sorcery)).
printed("Tamiyo's Epiphany",color(u)).
printed("Tamiyo's Epiphany",ability(("Tamiyo's Epiphany",1))).
ability(("Tamiyo's Epiphany",1),spell).
instruction(("Tamiyo's Epiphany",1),1,game,draw).

card("Tamiyo's Immobilizer").
legal("Tamiyo's Immobilizer").
mana_value("Tamiyo's Immobilizer",4).
cost_symbol("Tamiyo's Immobilizer",1,u).
identity("Tamiyo's Immobilizer",u).
printed("Tamiyo's Immobilizer",type(artifact)).
printed("Tamiyo's Immobilizer",color(u)).
printed("Tamiyo's Immobilizer",ability(("Tamiyo's Immobilizer",1))).
ability(("Tamiyo's Immobilizer",1),static).
on_entering(("Tamiyo's Immobilizer",1)).
instruction(("Tamiyo's Immobilizer",1),1,self,put("oil",4)).
printed("Tamiyo's Immobilizer",ability(("Tamiyo's Immobilizer",2))).
ability(("Tamiyo's Immobilizer",2),activated).
tap_cost(("Tamiyo's Immobilizer",2)).
targeted(("Tamiyo's Immobilizer",2)).
cost(("Tamiyo's Immobilizer",2),remove("oil",1)).
target(("Tamiyo's Immobilizer",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Tamiyo's Immobilizer",2),1,slot(1),tap).

card("Tamiyo's Journal").
legal("Tamiyo's Journal").
mana_value("Tamiyo's Journal",5).
printed("Tamiyo's Journal",supertype(legendary)).
printed("Tamiyo's Journal",type(artifact)).
printed("Tamiyo's Journal",subtype(artifact,"Book")).
printed("Tamiyo's Journal",ability(("Tamiyo's Journal",1))).
ability(("Tamiyo's Journal",1),triggered).
may_trigger(("Tamiyo's Journal",1),turn_begins(you)).
instruction(("Tamiyo's Journal",1),1,game,might(newcomers)).
printed("Tamiyo's Journal",ability(("Tamiyo's Journal",2))).
ability(("Tamiyo's Journal",2),activated).
tap_cost(("Tamiyo's Journal",2)).
cost(("Tamiyo's Journal",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Clue")))).
instruction(("Tamiyo's Journal",2),1,game,might(cards)).

card("Tamiyo's Logbook").
legal("Tamiyo's Logbook").
mana_value("Tamiyo's Logbook",3).
cost_symbol("Tamiyo's Logbook",1,u).
identity("Tamiyo's Logbook",u).
printed("Tamiyo's Logbook",type(artifact)).
printed("Tamiyo's Logbook",subtype(artifact,"Book")).
printed("Tamiyo's Logbook",color(u)).
printed("Tamiyo's Logbook",ability(("Tamiyo's Logbook",1))).
ability(("Tamiyo's Logbook",1),activated).
tap_cost(("Tamiyo's Logbook",1)).
instruction(("Tamiyo's Logbook",1),1,game,draw).

card("Tamiyo's Notebook").
token_card("Tamiyo's Notebook").
printed("Tamiyo's Notebook",supertype(legendary)).
printed("Tamiyo's Notebook",type(artifact)).
printed("Tamiyo's Notebook",ability(("Tamiyo's Notebook",1))).
ability(("Tamiyo's Notebook",1),static).
printed("Tamiyo's Notebook",ability(("Tamiyo's Notebook",2))).
ability(("Tamiyo's Notebook",2),activated).
tap_cost(("Tamiyo's Notebook",2)).
instruction(("Tamiyo's Notebook",2),1,game,draw).

card("Tamiyo's Safekeeping").
legal("Tamiyo's Safekeeping").
mana_value("Tamiyo's Safekeeping",1).
cost_symbol("Tamiyo's Safekeeping",1,g).
identity("Tamiyo's Safekeeping",g).
printed("Tamiyo's Safekeeping",type(instant)).
printed("Tamiyo's Safekeeping",color(g)).
printed("Tamiyo's Safekeeping",ability(("Tamiyo's Safekeeping",1))).
ability(("Tamiyo's Safekeeping",1),spell).
targeted(("Tamiyo's Safekeeping",1)).
lasting(("Tamiyo's Safekeeping",1)).
continuous(("Tamiyo's Safekeeping",1),1,filter(target,anything),always).
change(("Tamiyo's Safekeeping",1),1,add(keyword("hexproof"))).
change(("Tamiyo's Safekeeping",1),1,add(keyword("indestructible"))).
target(("Tamiyo's Safekeeping",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Tamiyo's Safekeeping",1),1,slot(1),grant("hexproof")).
instruction(("Tamiyo's Safekeeping",1),1,slot(1),grant("indestructible")).
instruction(("Tamiyo's Safekeeping",1),2,players(you),gain_life(2)).

card("Tan Jolom, the Worldwalker").
printed_size("Tan Jolom, the Worldwalker",3,3).
mana_value("Tan Jolom, the Worldwalker",4).
cost_symbol("Tan Jolom, the Worldwalker",1,g).
cost_symbol("Tan Jolom, the Worldwalker",2,w).
cost_symbol("Tan Jolom, the Worldwalker",3,u).
identity("Tan Jolom, the Worldwalker",w).
identity("Tan Jolom, the Worldwalker",u).
identity("Tan Jolom, the Worldwalker",g).
printed("Tan Jolom, the Worldwalker",supertype(legendary)).
printed("Tan Jolom, the Worldwalker",type(creature)).
printed("Tan Jolom, the Worldwalker",subtype(creature,"Spirit")).
printed("Tan Jolom, the Worldwalker",color(w)).
printed("Tan Jolom, the Worldwalker",color(u)).
printed("Tan Jolom, the Worldwalker",color(g)).
printed("Tan Jolom, the Worldwalker",ability(("Tan Jolom, the Worldwalker",1))).
ability(("Tan Jolom, the Worldwalker",1),triggered).
targeted(("Tan Jolom, the Worldwalker",1)).
lasting(("Tan Jolom, the Worldwalker",1)).
continuous(("Tan Jolom, the Worldwalker",1),1,filter(target,anything),always).
change(("Tan Jolom, the Worldwalker",1),1,add(subtype(creature,"Spirit"))).
change(("Tan Jolom, the Worldwalker",1),1,add(type(creature))).
change(("Tan Jolom, the Worldwalker",1),1,set_size(3,3)).
change(("Tan Jolom, the Worldwalker",1),1,add(keyword("vigilance"))).
change(("Tan Jolom, the Worldwalker",1),1,add(keyword("double team"))).
may_trigger(("Tan Jolom, the Worldwalker",1),turn_ends(you)).
target(("Tan Jolom, the Worldwalker",1),1,0,1,unknown).
instruction(("Tan Jolom, the Worldwalker",1),1,slot(1),might(brief(traits))).
instruction(("Tan Jolom, the Worldwalker",1),1,slot(1),might(brief(size))).
instruction(("Tan Jolom, the Worldwalker",1),1,slot(1),might(presence)).
instruction(("Tan Jolom, the Worldwalker",1),1,slot(1),might(counters)).

card("Tana, the Bloodsower").
legal("Tana, the Bloodsower").
printed_size("Tana, the Bloodsower",2,2).
mana_value("Tana, the Bloodsower",4).
cost_symbol("Tana, the Bloodsower",1,r).
cost_symbol("Tana, the Bloodsower",2,g).
identity("Tana, the Bloodsower",r).
identity("Tana, the Bloodsower",g).
printed("Tana, the Bloodsower",supertype(legendary)).
printed("Tana, the Bloodsower",type(creature)).
printed("Tana, the Bloodsower",subtype(creature,"Elf")).
printed("Tana, the Bloodsower",subtype(creature,"Druid")).
printed("Tana, the Bloodsower",color(r)).
printed("Tana, the Bloodsower",color(g)).
printed("Tana, the Bloodsower",keyword("trample")).
printed("Tana, the Bloodsower",keyword("partner")).
printed("Tana, the Bloodsower",ability(("Tana, the Bloodsower",1))).
ability(("Tana, the Bloodsower",1),triggered).

card("Tanazir Quandrix").
legal("Tanazir Quandrix").
printed_size("Tanazir Quandrix",4,4).
mana_value("Tanazir Quandrix",5).
cost_symbol("Tanazir Quandrix",1,g).
cost_symbol("Tanazir Quandrix",2,u).
identity("Tanazir Quandrix",u).
identity("Tanazir Quandrix",g).
printed("Tanazir Quandrix",supertype(legendary)).
printed("Tanazir Quandrix",type(creature)).
printed("Tanazir Quandrix",subtype(creature,"Elder")).
printed("Tanazir Quandrix",subtype(creature,"Dragon")).
printed("Tanazir Quandrix",color(u)).
printed("Tanazir Quandrix",color(g)).
printed("Tanazir Quandrix",keyword("flying")).
printed("Tanazir Quandrix",keyword("trample")).
printed("Tanazir Quandrix",ability(("Tanazir Quandrix",1))).
ability(("Tanazir Quandrix",1),triggered).
targeted(("Tanazir Quandrix",1)).
triggers(("Tanazir Quandrix",1),enters(filter(self,anything))).
target(("Tanazir Quandrix",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tanazir Quandrix",1),1,slot(1),might(counters)).
printed("Tanazir Quandrix",ability(("Tanazir Quandrix",2))).
ability(("Tanazir Quandrix",2),triggered).
lasting(("Tanazir Quandrix",2)).
unmodelled(("Tanazir Quandrix",2),size,filter(battlefield(everyone),anything)).

card("Tandem Lookout").
legal("Tandem Lookout").
printed_size("Tandem Lookout",2,1).
mana_value("Tandem Lookout",3).
cost_symbol("Tandem Lookout",1,u).
identity("Tandem Lookout",u).
printed("Tandem Lookout",type(creature)).
printed("Tandem Lookout",subtype(creature,"Human")).
printed("Tandem Lookout",subtype(creature,"Scout")).
printed("Tandem Lookout",color(u)).
printed("Tandem Lookout",keyword("soulbond")).
printed("Tandem Lookout",ability(("Tandem Lookout",1))).
ability(("Tandem Lookout",1),static).
unmodelled(("Tandem Lookout",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Tandem Tactics").
legal("Tandem Tactics").
mana_value("Tandem Tactics",2).
cost_symbol("Tandem Tactics",1,w).
identity("Tandem Tactics",w).
printed("Tandem Tactics",type(instant)).
printed("Tandem Tactics",color(w)).
printed("Tandem Tactics",ability(("Tandem Tactics",1))).
ability(("Tandem Tactics",1),spell).
targeted(("Tandem Tactics",1)).
lasting(("Tandem Tactics",1)).
continuous(("Tandem Tactics",1),1,filter(target,anything),always).
change(("Tandem Tactics",1),1,boost(1,2)).
target(("Tandem Tactics",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tandem Tactics",1),1,slot(1),boost(1,2)).
instruction(("Tandem Tactics",1),2,players(you),gain_life(2)).

card("Tandem Takedown").
legal("Tandem Takedown").
mana_value("Tandem Takedown",3).
cost_symbol("Tandem Takedown",1,g).
cost_symbol("Tandem Takedown",2,g).
identity("Tandem Takedown",g).
printed("Tandem Takedown",type(instant)).
printed("Tandem Takedown",color(g)).
printed("Tandem Takedown",ability(("Tandem Takedown",1))).
ability(("Tandem Takedown",1),spell).
targeted(("Tandem Takedown",1)).
lasting(("Tandem Takedown",1)).
unmodelled(("Tandem Takedown",1),size,filter(target,anything)).
target(("Tandem Takedown",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target(("Tandem Takedown",1),2,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
target_limit(("Tandem Takedown",1),2,distinct).
instruction(("Tandem Takedown",1),1,slot(1),boost(1,0)).
instruction(("Tandem Takedown",1),2,slot(2),might(damage)).
instruction(("Tandem Takedown",1),2,slot(1),might(damage)).
instruction(("Tandem Takedown",1),2,game,might(life)).

card("Tangle").
legal("Tangle").
mana_value("Tangle",2).
cost_symbol("Tangle",1,g).
identity("Tangle",g).
printed("Tangle",type(instant)).
printed("Tangle",color(g)).
printed("Tangle",ability(("Tangle",1))).
ability(("Tangle",1),spell).
instruction(("Tangle",1),1,future,might(shield)).
instruction(("Tangle",1),2,each(filter(only(battlefield(everyone),attacking),type(creature))),hold).

card("Tangle Angler").
legal("Tangle Angler").
printed_size("Tangle Angler",1,5).
mana_value("Tangle Angler",4).
cost_symbol("Tangle Angler",1,g).
identity("Tangle Angler",g).
printed("Tangle Angler",type(creature)).
printed("Tangle Angler",subtype(creature,"Phyrexian")).
printed("Tangle Angler",subtype(creature,"Horror")).
printed("Tangle Angler",color(g)).
printed("Tangle Angler",keyword("infect")).
printed("Tangle Angler",ability(("Tangle Angler",1))).
ability(("Tangle Angler",1),activated).
targeted(("Tangle Angler",1)).
target(("Tangle Angler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Tangle Asp").
legal("Tangle Asp").
printed_size("Tangle Asp",1,2).
mana_value("Tangle Asp",2).
cost_symbol("Tangle Asp",1,g).
identity("Tangle Asp",g).
printed("Tangle Asp",type(creature)).
printed("Tangle Asp",subtype(creature,"Snake")).
printed("Tangle Asp",color(g)).
printed("Tangle Asp",ability(("Tangle Asp",1))).
ability(("Tangle Asp",1),triggered).

card("Tangle Golem").
legal("Tangle Golem").
printed_size("Tangle Golem",5,4).
mana_value("Tangle Golem",7).
printed("Tangle Golem",type(artifact)).
printed("Tangle Golem",type(creature)).
printed("Tangle Golem",subtype(creature,"Golem")).
printed("Tangle Golem",keyword("affinity")).

card("Tangle Hulk").
legal("Tangle Hulk").
printed_size("Tangle Hulk",5,3).
mana_value("Tangle Hulk",5).
identity("Tangle Hulk",g).
printed("Tangle Hulk",type(artifact)).
printed("Tangle Hulk",type(creature)).
printed("Tangle Hulk",subtype(creature,"Phyrexian")).
printed("Tangle Hulk",subtype(creature,"Beast")).
printed("Tangle Hulk",ability(("Tangle Hulk",1))).
ability(("Tangle Hulk",1),activated).
instruction(("Tangle Hulk",1),1,self,might(shield)).

card("Tangle Kelp").
legal("Tangle Kelp").
mana_value("Tangle Kelp",1).
cost_symbol("Tangle Kelp",1,u).
identity("Tangle Kelp",u).
printed("Tangle Kelp",type(enchantment)).
printed("Tangle Kelp",subtype(enchantment,"Aura")).
printed("Tangle Kelp",color(u)).
printed("Tangle Kelp",keyword("enchant")).
printed("Tangle Kelp",ability(("Tangle Kelp",1))).
ability(("Tangle Kelp",1),static).
enchants(("Tangle Kelp",1)).
target(("Tangle Kelp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tangle Kelp",ability(("Tangle Kelp",2))).
ability(("Tangle Kelp",2),triggered).
triggers(("Tangle Kelp",2),enters(filter(self,anything))).
instruction(("Tangle Kelp",2),1,each(filter(attached,anything)),tap).
printed("Tangle Kelp",ability(("Tangle Kelp",3))).
ability(("Tangle Kelp",3),static).
governs(("Tangle Kelp",3),stays_tapped,filter(attached,anything),unknown).

card("Tangle Mantis").
legal("Tangle Mantis").
printed_size("Tangle Mantis",3,4).
mana_value("Tangle Mantis",4).
cost_symbol("Tangle Mantis",1,g).
cost_symbol("Tangle Mantis",2,g).
identity("Tangle Mantis",g).
printed("Tangle Mantis",type(creature)).
printed("Tangle Mantis",subtype(creature,"Insect")).
printed("Tangle Mantis",color(g)).
printed("Tangle Mantis",keyword("trample")).

card("Tangle Spider").
legal("Tangle Spider").
printed_size("Tangle Spider",3,4).
mana_value("Tangle Spider",6).
cost_symbol("Tangle Spider",1,g).
cost_symbol("Tangle Spider",2,g).
identity("Tangle Spider",g).
printed("Tangle Spider",type(creature)).
printed("Tangle Spider",subtype(creature,"Spider")).
printed("Tangle Spider",color(g)).
printed("Tangle Spider",keyword("flash")).
printed("Tangle Spider",keyword("reach")).

card("Tangle Tumbler").
legal("Tangle Tumbler").
printed_size("Tangle Tumbler",6,6).
mana_value("Tangle Tumbler",3).
printed("Tangle Tumbler",type(artifact)).
printed("Tangle Tumbler",subtype(artifact,"Vehicle")).
printed("Tangle Tumbler",keyword("vigilance")).
printed("Tangle Tumbler",ability(("Tangle Tumbler",1))).
ability(("Tangle Tumbler",1),activated).
tap_cost(("Tangle Tumbler",1)).
targeted(("Tangle Tumbler",1)).
target(("Tangle Tumbler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tangle Tumbler",1),1,slot(1),put("+1/+1",1)).
printed("Tangle Tumbler",ability(("Tangle Tumbler",2))).
ability(("Tangle Tumbler",2),activated).
lasting(("Tangle Tumbler",2)).
on_source(("Tangle Tumbler",2)).
continuous(("Tangle Tumbler",2),1,filter(target,anything),always).
change(("Tangle Tumbler",2),1,add(type(artifact))).
change(("Tangle Tumbler",2),1,add(type(creature))).
cost(("Tangle Tumbler",2),give(tap,2,filter(only(battlefield(you),token),anything))).
instruction(("Tangle Tumbler",2),1,self,begin(turn)).
instruction(("Tangle Tumbler",2),1,self,otherwise(brief(traits))).
instruction(("Tangle Tumbler",2),1,self,otherwise(brief(size))).
instruction(("Tangle Tumbler",2),1,self,otherwise(presence)).
instruction(("Tangle Tumbler",2),1,self,otherwise(counters)).

card("Tangle Wire").
legal("Tangle Wire").
mana_value("Tangle Wire",3).
printed("Tangle Wire",type(artifact)).
printed("Tangle Wire",keyword("fading")).
printed("Tangle Wire",ability(("Tangle Wire",1))).
ability(("Tangle Wire",1),triggered).
may_trigger(("Tangle Wire",1),turn_begins(everyone)).
instruction(("Tangle Wire",1),1,all,might(tapped)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Tangle Wire","fade",4).

card("Tanglebloom").
legal("Tanglebloom").
mana_value("Tanglebloom",1).
printed("Tanglebloom",type(artifact)).
printed("Tanglebloom",ability(("Tanglebloom",1))).
ability(("Tanglebloom",1),activated).
tap_cost(("Tanglebloom",1)).
instruction(("Tanglebloom",1),1,players(you),gain_life(1)).

card("Tangleclaw Werewolf").
legal("Tangleclaw Werewolf").
printed_size("Tangleclaw Werewolf",2,4).
mana_value("Tangleclaw Werewolf",4).
cost_symbol("Tangleclaw Werewolf",1,g).
cost_symbol("Tangleclaw Werewolf",2,g).
identity("Tangleclaw Werewolf",g).
printed("Tangleclaw Werewolf",type(creature)).
printed("Tangleclaw Werewolf",subtype(creature,"Werewolf")).
printed("Tangleclaw Werewolf",subtype(creature,"Horror")).
printed("Tangleclaw Werewolf",color(g)).
printed("Tangleclaw Werewolf",ability(("Tangleclaw Werewolf",1))).
ability(("Tangleclaw Werewolf",1),static).
printed("Tangleclaw Werewolf",ability(("Tangleclaw Werewolf",2))).
ability(("Tangleclaw Werewolf",2),activated).
instruction(("Tangleclaw Werewolf",2),1,self,might(traits)).
instruction(("Tangleclaw Werewolf",2),1,self,might(size)).
instruction(("Tangleclaw Werewolf",2),1,self,might(presence)).
instruction(("Tangleclaw Werewolf",2),1,self,might(counters)).
face_of("Tangleclaw Werewolf","Tangleclaw Werewolf // Fibrous Entangler",1).

card("Tangled Colony").
legal("Tangled Colony").
printed_size("Tangled Colony",3,2).
mana_value("Tangled Colony",2).
cost_symbol("Tangled Colony",1,b).
identity("Tangled Colony",b).
printed("Tangled Colony",type(creature)).
printed("Tangled Colony",subtype(creature,"Rat")).
printed("Tangled Colony",color(b)).
printed("Tangled Colony",ability(("Tangled Colony",1))).
ability(("Tangled Colony",1),static).
printed("Tangled Colony",ability(("Tangled Colony",2))).
ability(("Tangled Colony",2),triggered).
triggers(("Tangled Colony",2),dies(filter(self,anything))).
instruction(("Tangled Colony",2),1,game,might(newcomers)).

card("Tangled Florahedron").
legal("Tangled Florahedron").
printed_size("Tangled Florahedron",1,1).
mana_value("Tangled Florahedron",2).
cost_symbol("Tangled Florahedron",1,g).
identity("Tangled Florahedron",g).
printed("Tangled Florahedron",type(creature)).
printed("Tangled Florahedron",subtype(creature,"Elemental")).
printed("Tangled Florahedron",color(g)).
printed("Tangled Florahedron",ability(("Tangled Florahedron",1))).
ability(("Tangled Florahedron",1),activated).
tap_cost(("Tangled Florahedron",1)).
adds(("Tangled Florahedron",1),mana(g,1)).
instruction(("Tangled Florahedron",1),1,game,might(mana)).
face_of("Tangled Florahedron","Tangled Florahedron // Tangled Vale",1).

card("Tangled Islet").
legal("Tangled Islet").
identity("Tangled Islet",u).
identity("Tangled Islet",g).
printed("Tangled Islet",type(land)).
printed("Tangled Islet",subtype(land,"Forest")).
printed("Tangled Islet",subtype(land,"Island")).
printed("Tangled Islet",ability(("Tangled Islet",1))).
ability(("Tangled Islet",1),static).
on_entering(("Tangled Islet",1)).
instruction(("Tangled Islet",1),1,self,tap).

card("Tangled Skyline").
legal("Tangled Skyline").
mana_value("Tangled Skyline",5).
cost_symbol("Tangled Skyline",1,g).
identity("Tangled Skyline",g).
printed("Tangled Skyline",type(enchantment)).
printed("Tangled Skyline",color(g)).
printed("Tangled Skyline",ability(("Tangled Skyline",1))).
ability(("Tangled Skyline",1),triggered).
triggers(("Tangled Skyline",1),enters(filter(self,anything))).
instruction(("Tangled Skyline",1),1,game,might(life)).
instruction(("Tangled Skyline",1),1,game,might(newcomers)).
printed("Tangled Skyline",ability(("Tangled Skyline",2))).
ability(("Tangled Skyline",2),static).
continuous(("Tangled Skyline",2),1,filter(battlefield(you),subtype(creature,"Phyrexian")),always).
change(("Tangled Skyline",2),1,add(keyword("reach"))).

card("Tangled Vale").
legal("Tangled Vale").
identity("Tangled Vale",g).
printed("Tangled Vale",type(land)).
printed("Tangled Vale",ability(("Tangled Vale",1))).
ability(("Tangled Vale",1),static).
on_entering(("Tangled Vale",1)).
instruction(("Tangled Vale",1),1,self,tap).
printed("Tangled Vale",ability(("Tangled Vale",2))).
ability(("Tangled Vale",2),activated).
tap_cost(("Tangled Vale",2)).
adds(("Tangled Vale",2),mana(g,1)).
instruction(("Tangled Vale",2),1,game,might(mana)).
face_of("Tangled Vale","Tangled Florahedron // Tangled Vale",2).

card("Tanglepool Bridge").
legal("Tanglepool Bridge").
identity("Tanglepool Bridge",u).
identity("Tanglepool Bridge",g).
printed("Tanglepool Bridge",type(artifact)).
printed("Tanglepool Bridge",type(land)).
printed("Tanglepool Bridge",keyword("indestructible")).
printed("Tanglepool Bridge",ability(("Tanglepool Bridge",1))).
ability(("Tanglepool Bridge",1),static).
on_entering(("Tanglepool Bridge",1)).
instruction(("Tanglepool Bridge",1),1,self,tap).
printed("Tanglepool Bridge",ability(("Tanglepool Bridge",2))).
ability(("Tanglepool Bridge",2),activated).
tap_cost(("Tanglepool Bridge",2)).
adds(("Tanglepool Bridge",2),mana(or(g,u),1)).
instruction(("Tanglepool Bridge",2),1,game,might(mana)).

card("Tangleroot").
legal("Tangleroot").
mana_value("Tangleroot",3).
identity("Tangleroot",g).
printed("Tangleroot",type(artifact)).
printed("Tangleroot",ability(("Tangleroot",1))).
ability(("Tangleroot",1),triggered).
adds(("Tangleroot",1),mana(g,1)).
triggers(("Tangleroot",1),cast(everyone,filter(self,type(creature)))).
instruction(("Tangleroot",1),1,game,might(mana)).

card("Tanglesap").
legal("Tanglesap").
mana_value("Tanglesap",2).
cost_symbol("Tanglesap",1,g).
identity("Tanglesap",g).
printed("Tanglesap",type(instant)).
printed("Tanglesap",color(g)).
printed("Tanglesap",ability(("Tanglesap",1))).
ability(("Tanglesap",1),spell).
instruction(("Tanglesap",1),1,future,might(shield)).

card("Tanglespan Bridgeworks").
legal("Tanglespan Bridgeworks").
identity("Tanglespan Bridgeworks",g).
printed("Tanglespan Bridgeworks",type(land)).
printed("Tanglespan Bridgeworks",ability(("Tanglespan Bridgeworks",1))).
ability(("Tanglespan Bridgeworks",1),static).
on_entering(("Tanglespan Bridgeworks",1)).
instruction(("Tanglespan Bridgeworks",1),1,game,might(life)).
instruction(("Tanglespan Bridgeworks",1),2,self,tap).
guard(("Tanglespan Bridgeworks",1),2,only_if(unknown)).
printed("Tanglespan Bridgeworks",ability(("Tanglespan Bridgeworks",2))).
ability(("Tanglespan Bridgeworks",2),activated).
tap_cost(("Tanglespan Bridgeworks",2)).
adds(("Tanglespan Bridgeworks",2),mana(g,1)).
instruction(("Tanglespan Bridgeworks",2),1,game,might(mana)).
face_of("Tanglespan Bridgeworks","Bridgeworks Battle // Tanglespan Bridgeworks",2).

card("Tanglespan Lookout").
legal("Tanglespan Lookout").
printed_size("Tanglespan Lookout",2,3).
mana_value("Tanglespan Lookout",3).
cost_symbol("Tanglespan Lookout",1,g).
identity("Tanglespan Lookout",g).
printed("Tanglespan Lookout",type(creature)).
printed("Tanglespan Lookout",subtype(creature,"Satyr")).
printed("Tanglespan Lookout",color(g)).
printed("Tanglespan Lookout",ability(("Tanglespan Lookout",1))).
ability(("Tanglespan Lookout",1),triggered).
triggers(("Tanglespan Lookout",1),enters(filter(battlefield(you),subtype(enchantment,"Aura")))).
instruction(("Tanglespan Lookout",1),1,game,draw).

card("Tangletrap").
legal("Tangletrap").
mana_value("Tangletrap",2).
cost_symbol("Tangletrap",1,g).
identity("Tangletrap",g).
printed("Tangletrap",type(instant)).
printed("Tangletrap",color(g)).
printed("Tangletrap",ability(("Tangletrap",1))).
ability(("Tangletrap",1),spell).
targeted(("Tangletrap",1)).
mode_target(("Tangletrap",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Tangletrap",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Tangletrap",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Tangletrap",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Tangletrap",1),1,modal).
instruction(("Tangletrap",1),1,slot(1),might(damage)).
instruction(("Tangletrap",1),1,game,might(life)).
instruction(("Tangletrap",1),1,slot(1),might(presence)).
instruction(("Tangletrap",1),1,game,might(cards)).

card("Tangletrove Kelp").
legal("Tangletrove Kelp").
printed_size("Tangletrove Kelp",6,6).
mana_value("Tangletrove Kelp",7).
cost_symbol("Tangletrove Kelp",1,u).
cost_symbol("Tangletrove Kelp",2,u).
identity("Tangletrove Kelp",u).
printed("Tangletrove Kelp",type(artifact)).
printed("Tangletrove Kelp",type(creature)).
printed("Tangletrove Kelp",subtype(artifact,"Clue")).
printed("Tangletrove Kelp",subtype(creature,"Plant")).
printed("Tangletrove Kelp",color(u)).
printed("Tangletrove Kelp",keyword("ward")).
printed("Tangletrove Kelp",ability(("Tangletrove Kelp",1))).
ability(("Tangletrove Kelp",1),triggered).
lasting(("Tangletrove Kelp",1)).
unmodelled(("Tangletrove Kelp",1),subtypes(creature),filter(except(battlefield(you),self),subtype(artifact,"Clue"))).
unmodelled(("Tangletrove Kelp",1),type(creature),filter(except(battlefield(you),self),subtype(artifact,"Clue"))).
unmodelled(("Tangletrove Kelp",1),size,filter(except(battlefield(you),self),subtype(artifact,"Clue"))).
may_trigger(("Tangletrove Kelp",1),turn_ends(everyone)).
instruction(("Tangletrove Kelp",1),1,game,begin(turn)).
instruction(("Tangletrove Kelp",1),1,all,otherwise(brief(traits))).
instruction(("Tangletrove Kelp",1),1,all,otherwise(brief(size))).
instruction(("Tangletrove Kelp",1),1,all,otherwise(presence)).
instruction(("Tangletrove Kelp",1),1,all,otherwise(counters)).
printed("Tangletrove Kelp",ability(("Tangletrove Kelp",2))).
ability(("Tangletrove Kelp",2),activated).
cost(("Tangletrove Kelp",2),give(sacrifice,1,filter(self,anything))).
instruction(("Tangletrove Kelp",2),1,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tanglewalker").
legal("Tanglewalker").
printed_size("Tanglewalker",2,2).
mana_value("Tanglewalker",3).
cost_symbol("Tanglewalker",1,g).
identity("Tanglewalker",g).
printed("Tanglewalker",type(creature)).
printed("Tanglewalker",subtype(creature,"Dryad")).
printed("Tanglewalker",color(g)).
printed("Tanglewalker",ability(("Tanglewalker",1))).
ability(("Tanglewalker",1),static).

card("Tangleweave Armor").
legal("Tangleweave Armor").
mana_value("Tangleweave Armor",4).
cost_symbol("Tangleweave Armor",1,g).
cost_symbol("Tangleweave Armor",2,g).
identity("Tangleweave Armor",g).
printed("Tangleweave Armor",type(artifact)).
printed("Tangleweave Armor",subtype(artifact,"Equipment")).
printed("Tangleweave Armor",color(g)).
printed("Tangleweave Armor",keyword("living weapon")).
printed("Tangleweave Armor",keyword("equip")).
printed("Tangleweave Armor",ability(("Tangleweave Armor",1))).
ability(("Tangleweave Armor",1),static).
unmodelled(("Tangleweave Armor",1),size,filter(attached,anything)).
printed("Tangleweave Armor",ability(("Tangleweave Armor",2))).
ability(("Tangleweave Armor",2),activated).
targeted(("Tangleweave Armor",2)).
target(("Tangleweave Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tangleweave Armor",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Taniwha").
legal("Taniwha").
printed_size("Taniwha",7,7).
mana_value("Taniwha",5).
cost_symbol("Taniwha",1,u).
cost_symbol("Taniwha",2,u).
identity("Taniwha",u).
printed("Taniwha",supertype(legendary)).
printed("Taniwha",type(creature)).
printed("Taniwha",subtype(creature,"Serpent")).
printed("Taniwha",color(u)).
printed("Taniwha",keyword("trample")).
printed("Taniwha",keyword("phasing")).
printed("Taniwha",ability(("Taniwha",1))).
ability(("Taniwha",1),triggered).
may_trigger(("Taniwha",1),turn_begins(you)).
instruction(("Taniwha",1),1,all,might(presence)).
instruction(("Taniwha",1),1,game,might(cards)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Tannuk, Memorial Ensign").
legal("Tannuk, Memorial Ensign").
printed_size("Tannuk, Memorial Ensign",2,4).
mana_value("Tannuk, Memorial Ensign",3).
cost_symbol("Tannuk, Memorial Ensign",1,r).
cost_symbol("Tannuk, Memorial Ensign",2,g).
identity("Tannuk, Memorial Ensign",r).
identity("Tannuk, Memorial Ensign",g).
printed("Tannuk, Memorial Ensign",supertype(legendary)).
printed("Tannuk, Memorial Ensign",type(creature)).
printed("Tannuk, Memorial Ensign",subtype(creature,"Kavu")).
printed("Tannuk, Memorial Ensign",subtype(creature,"Pilot")).
printed("Tannuk, Memorial Ensign",color(r)).
printed("Tannuk, Memorial Ensign",color(g)).
printed("Tannuk, Memorial Ensign",ability(("Tannuk, Memorial Ensign",1))).
ability(("Tannuk, Memorial Ensign",1),triggered).
triggers(("Tannuk, Memorial Ensign",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tannuk, Memorial Ensign",1),1,players(opponents),damage(1)).
instruction(("Tannuk, Memorial Ensign",1),2,game,might(cards)).

card("Tannuk, Steadfast Second").
legal("Tannuk, Steadfast Second").
printed_size("Tannuk, Steadfast Second",3,5).
mana_value("Tannuk, Steadfast Second",4).
cost_symbol("Tannuk, Steadfast Second",1,r).
cost_symbol("Tannuk, Steadfast Second",2,r).
identity("Tannuk, Steadfast Second",r).
printed("Tannuk, Steadfast Second",supertype(legendary)).
printed("Tannuk, Steadfast Second",type(creature)).
printed("Tannuk, Steadfast Second",subtype(creature,"Kavu")).
printed("Tannuk, Steadfast Second",subtype(creature,"Pilot")).
printed("Tannuk, Steadfast Second",color(r)).
printed("Tannuk, Steadfast Second",ability(("Tannuk, Steadfast Second",1))).
ability(("Tannuk, Steadfast Second",1),static).
continuous(("Tannuk, Steadfast Second",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Tannuk, Steadfast Second",1),1,add(keyword("haste"))).
printed("Tannuk, Steadfast Second",ability(("Tannuk, Steadfast Second",2))).
ability(("Tannuk, Steadfast Second",2),static).
continuous(("Tannuk, Steadfast Second",2),1,filter(hand(you),either(type(artifact),both(color(r),type(creature)))),always).
change(("Tannuk, Steadfast Second",2),1,add(keyword("warp"))).

card("Tanufel Rimespeaker").
printed_size("Tanufel Rimespeaker",2,4).
mana_value("Tanufel Rimespeaker",4).
cost_symbol("Tanufel Rimespeaker",1,u).
identity("Tanufel Rimespeaker",u).
printed("Tanufel Rimespeaker",type(creature)).
printed("Tanufel Rimespeaker",subtype(creature,"Elemental")).
printed("Tanufel Rimespeaker",subtype(creature,"Wizard")).
printed("Tanufel Rimespeaker",color(u)).
printed("Tanufel Rimespeaker",ability(("Tanufel Rimespeaker",1))).
ability(("Tanufel Rimespeaker",1),triggered).
may_trigger(("Tanufel Rimespeaker",1),cast(you,filter(self,anything))).
instruction(("Tanufel Rimespeaker",1),1,game,draw).

card("Tanuki Transplanter").
legal("Tanuki Transplanter").
printed_size("Tanuki Transplanter",2,4).
mana_value("Tanuki Transplanter",4).
cost_symbol("Tanuki Transplanter",1,g).
identity("Tanuki Transplanter",g).
printed("Tanuki Transplanter",type(artifact)).
printed("Tanuki Transplanter",type(creature)).
printed("Tanuki Transplanter",subtype(artifact,"Equipment")).
printed("Tanuki Transplanter",subtype(creature,"Dog")).
printed("Tanuki Transplanter",color(g)).
printed("Tanuki Transplanter",keyword("reconfigure")).
printed("Tanuki Transplanter",ability(("Tanuki Transplanter",1))).
ability(("Tanuki Transplanter",1),triggered).
printed("Tanuki Transplanter",ability(("Tanuki Transplanter",2))).
ability(("Tanuki Transplanter",2),activated).
targeted(("Tanuki Transplanter",2)).
target(("Tanuki Transplanter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Tanuki Transplanter",2),1,not_source).
instruction(("Tanuki Transplanter",2),1,slot(1),attach).
printed("Tanuki Transplanter",ability(("Tanuki Transplanter",3))).
ability(("Tanuki Transplanter",3),activated).
restriction(("Tanuki Transplanter",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Tanuki Transplanter",3),1,all,might(traits)).
instruction(("Tanuki Transplanter",3),1,all,might(size)).
instruction(("Tanuki Transplanter",3),1,all,might(presence)).
printed("Tanuki Transplanter",ability(("Tanuki Transplanter",4))).
ability(("Tanuki Transplanter",4),static).
continuous(("Tanuki Transplanter",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Tanuki Transplanter",4),1,remove(type(creature))).
adds(("Tanuki Transplanter",1),choose(mana(g,total(power,filter(self,type(creature)))),mana(g,total(power,filter(attached,anything))))).

card("Taoist Hermit").
legal("Taoist Hermit").
printed_size("Taoist Hermit",2,2).
mana_value("Taoist Hermit",3).
cost_symbol("Taoist Hermit",1,g).
identity("Taoist Hermit",g).
printed("Taoist Hermit",type(creature)).
printed("Taoist Hermit",subtype(creature,"Human")).
printed("Taoist Hermit",subtype(creature,"Mystic")).
printed("Taoist Hermit",color(g)).
printed("Taoist Hermit",keyword("hexproof")).

card("Taoist Mystic").
legal("Taoist Mystic").
printed_size("Taoist Mystic",2,2).
mana_value("Taoist Mystic",3).
cost_symbol("Taoist Mystic",1,g).
identity("Taoist Mystic",g).
printed("Taoist Mystic",type(creature)).
printed("Taoist Mystic",subtype(creature,"Human")).
printed("Taoist Mystic",subtype(creature,"Mystic")).
printed("Taoist Mystic",color(g)).
printed("Taoist Mystic",ability(("Taoist Mystic",1))).
ability(("Taoist Mystic",1),static).

card("Tapestry of the Ages").
legal("Tapestry of the Ages").
mana_value("Tapestry of the Ages",4).
printed("Tapestry of the Ages",type(artifact)).
printed("Tapestry of the Ages",ability(("Tapestry of the Ages",1))).
ability(("Tapestry of the Ages",1),activated).
tap_cost(("Tapestry of the Ages",1)).
restriction(("Tapestry of the Ages",1),only_if(unknown)).
instruction(("Tapestry of the Ages",1),1,game,draw).

card("Tapestry Warden").
legal("Tapestry Warden").
printed_size("Tapestry Warden",3,4).
mana_value("Tapestry Warden",4).
cost_symbol("Tapestry Warden",1,g).
identity("Tapestry Warden",g).
printed("Tapestry Warden",type(artifact)).
printed("Tapestry Warden",type(creature)).
printed("Tapestry Warden",subtype(creature,"Robot")).
printed("Tapestry Warden",subtype(creature,"Soldier")).
printed("Tapestry Warden",color(g)).
printed("Tapestry Warden",keyword("vigilance")).
printed("Tapestry Warden",ability(("Tapestry Warden",1))).
ability(("Tapestry Warden",1),static).
printed("Tapestry Warden",ability(("Tapestry Warden",2))).
ability(("Tapestry Warden",2),static).
governs(("Tapestry Warden",2),unread(permitting),all,always).

card("Tapping at the Window").
legal("Tapping at the Window").
mana_value("Tapping at the Window",2).
cost_symbol("Tapping at the Window",1,g).
identity("Tapping at the Window",g).
printed("Tapping at the Window",type(sorcery)).
printed("Tapping at the Window",color(g)).
printed("Tapping at the Window",keyword("flashback")).
printed("Tapping at the Window",ability(("Tapping at the Window",1))).
ability(("Tapping at the Window",1),spell).
instruction(("Tapping at the Window",1),1,game,might(cards)).

card("Tar Fiend").
legal("Tar Fiend").
printed_size("Tar Fiend",4,4).
mana_value("Tar Fiend",6).
cost_symbol("Tar Fiend",1,b).
identity("Tar Fiend",b).
printed("Tar Fiend",type(creature)).
printed("Tar Fiend",subtype(creature,"Elemental")).
printed("Tar Fiend",color(b)).
printed("Tar Fiend",keyword("devour")).
printed("Tar Fiend",ability(("Tar Fiend",1))).
ability(("Tar Fiend",1),triggered).
targeted(("Tar Fiend",1)).
triggers(("Tar Fiend",1),enters(filter(self,anything))).
target(("Tar Fiend",1),1,1,1,player(everyone)).
instruction(("Tar Fiend",1),1,game,might(cards)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Tar Pit Warrior").
legal("Tar Pit Warrior").
printed_size("Tar Pit Warrior",3,4).
mana_value("Tar Pit Warrior",3).
cost_symbol("Tar Pit Warrior",1,b).
identity("Tar Pit Warrior",b).
printed("Tar Pit Warrior",type(creature)).
printed("Tar Pit Warrior",subtype(creature,"Cyclops")).
printed("Tar Pit Warrior",subtype(creature,"Warrior")).
printed("Tar Pit Warrior",color(b)).
printed("Tar Pit Warrior",ability(("Tar Pit Warrior",1))).
ability(("Tar Pit Warrior",1),triggered).
triggers(("Tar Pit Warrior",1),targeted(filter(self,anything),everyone)).
instruction(("Tar Pit Warrior",1),1,self,move(sacrifice)).

card("Tar Pitcher").
legal("Tar Pitcher").
printed_size("Tar Pitcher",2,2).
mana_value("Tar Pitcher",4).
cost_symbol("Tar Pitcher",1,r).
identity("Tar Pitcher",r).
printed("Tar Pitcher",type(creature)).
printed("Tar Pitcher",subtype(creature,"Goblin")).
printed("Tar Pitcher",subtype(creature,"Shaman")).
printed("Tar Pitcher",color(r)).
printed("Tar Pitcher",ability(("Tar Pitcher",1))).
ability(("Tar Pitcher",1),activated).
tap_cost(("Tar Pitcher",1)).
targeted(("Tar Pitcher",1)).
cost(("Tar Pitcher",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Tar Pitcher",1),1,1,1,any).
instruction(("Tar Pitcher",1),1,slot(1),damage(2)).

card("Tar Snare").
legal("Tar Snare").
mana_value("Tar Snare",3).
cost_symbol("Tar Snare",1,b).
identity("Tar Snare",b).
printed("Tar Snare",type(instant)).
printed("Tar Snare",color(b)).
printed("Tar Snare",ability(("Tar Snare",1))).
ability(("Tar Snare",1),spell).
targeted(("Tar Snare",1)).
lasting(("Tar Snare",1)).
continuous(("Tar Snare",1),1,filter(target,anything),always).
change(("Tar Snare",1),1,boost(-3,-2)).
target(("Tar Snare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tar Snare",1),1,slot(1),boost(-3,-2)).

card("Taranika, Akroan Veteran").
legal("Taranika, Akroan Veteran").
printed_size("Taranika, Akroan Veteran",3,3).
mana_value("Taranika, Akroan Veteran",3).
cost_symbol("Taranika, Akroan Veteran",1,w).
cost_symbol("Taranika, Akroan Veteran",2,w).
identity("Taranika, Akroan Veteran",w).
printed("Taranika, Akroan Veteran",supertype(legendary)).
printed("Taranika, Akroan Veteran",type(creature)).
printed("Taranika, Akroan Veteran",subtype(creature,"Human")).
printed("Taranika, Akroan Veteran",subtype(creature,"Soldier")).
printed("Taranika, Akroan Veteran",color(w)).
printed("Taranika, Akroan Veteran",keyword("vigilance")).
printed("Taranika, Akroan Veteran",ability(("Taranika, Akroan Veteran",1))).
ability(("Taranika, Akroan Veteran",1),triggered).
targeted(("Taranika, Akroan Veteran",1)).
lasting(("Taranika, Akroan Veteran",1)).
continuous(("Taranika, Akroan Veteran",1),1,filter(target,anything),always).
change(("Taranika, Akroan Veteran",1),1,set_size(4,4)).
change(("Taranika, Akroan Veteran",1),1,add(keyword("indestructible"))).

card("TARDIS").
legal("TARDIS").
printed_size("TARDIS",2,4).
mana_value("TARDIS",2).
printed("TARDIS",type(artifact)).
printed("TARDIS",subtype(artifact,"Vehicle")).
printed("TARDIS",keyword("flying")).
printed("TARDIS",keyword("crew")).
printed("TARDIS",ability(("TARDIS",1))).
ability(("TARDIS",1),triggered).
lasting(("TARDIS",1)).
unmodelled(("TARDIS",1),keyword("cascade"),filter(target,anything)).
printed("TARDIS",ability(("TARDIS",2))).
ability(("TARDIS",2),activated).
lasting(("TARDIS",2)).
on_source(("TARDIS",2)).
continuous(("TARDIS",2),1,filter(target,anything),always).
change(("TARDIS",2),1,add(type(artifact))).
change(("TARDIS",2),1,add(type(creature))).
cost(("TARDIS",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("TARDIS",2),1,self,begin(turn)).
instruction(("TARDIS",2),1,self,otherwise(brief(traits))).
instruction(("TARDIS",2),1,self,otherwise(brief(size))).
instruction(("TARDIS",2),1,self,otherwise(presence)).
instruction(("TARDIS",2),1,self,otherwise(counters)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("TARDIS Bay").
printed("TARDIS Bay",type(plane)).
printed("TARDIS Bay",subtype(plane,"Gallifrey")).
printed("TARDIS Bay",ability(("TARDIS Bay",1))).
ability(("TARDIS Bay",1),static).
printed("TARDIS Bay",ability(("TARDIS Bay",2))).
ability(("TARDIS Bay",2),triggered).
targeted(("TARDIS Bay",2)).
lasting(("TARDIS Bay",2)).
continuous(("TARDIS Bay",2),1,filter(target,anything),always).
change(("TARDIS Bay",2),1,take_control).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Tarfire").
legal("Tarfire").
mana_value("Tarfire",1).
cost_symbol("Tarfire",1,r).
identity("Tarfire",r).
printed("Tarfire",type(kindred)).
printed("Tarfire",type(instant)).
printed("Tarfire",subtype(creature,"Goblin")).
printed("Tarfire",color(r)).
printed("Tarfire",ability(("Tarfire",1))).
ability(("Tarfire",1),spell).
targeted(("Tarfire",1)).
target(("Tarfire",1),1,1,1,any).
instruction(("Tarfire",1),1,slot(1),damage(2)).

card("Targ Nar, Demon-Fang Gnoll").
legal("Targ Nar, Demon-Fang Gnoll").
printed_size("Targ Nar, Demon-Fang Gnoll",2,2).
mana_value("Targ Nar, Demon-Fang Gnoll",2).
cost_symbol("Targ Nar, Demon-Fang Gnoll",1,r).
cost_symbol("Targ Nar, Demon-Fang Gnoll",2,g).
identity("Targ Nar, Demon-Fang Gnoll",r).
identity("Targ Nar, Demon-Fang Gnoll",g).
printed("Targ Nar, Demon-Fang Gnoll",supertype(legendary)).
printed("Targ Nar, Demon-Fang Gnoll",type(creature)).
printed("Targ Nar, Demon-Fang Gnoll",subtype(creature,"Gnoll")).
printed("Targ Nar, Demon-Fang Gnoll",color(r)).
printed("Targ Nar, Demon-Fang Gnoll",color(g)).
printed("Targ Nar, Demon-Fang Gnoll",ability(("Targ Nar, Demon-Fang Gnoll",1))).
ability(("Targ Nar, Demon-Fang Gnoll",1),triggered).
lasting(("Targ Nar, Demon-Fang Gnoll",1)).
continuous(("Targ Nar, Demon-Fang Gnoll",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Targ Nar, Demon-Fang Gnoll",1),1,boost(1,0)).
printed("Targ Nar, Demon-Fang Gnoll",ability(("Targ Nar, Demon-Fang Gnoll",2))).
ability(("Targ Nar, Demon-Fang Gnoll",2),activated).
lasting(("Targ Nar, Demon-Fang Gnoll",2)).
unmodelled(("Targ Nar, Demon-Fang Gnoll",2),size,filter(target,anything)).
instruction(("Targ Nar, Demon-Fang Gnoll",2),1,self,might(brief(size))).
instruction(("Targ Nar, Demon-Fang Gnoll",2),1,self,might(presence)).

card("Target Minotaur").
printed_size("Target Minotaur",2,1).
mana_value("Target Minotaur",2).
cost_symbol("Target Minotaur",1,r).
identity("Target Minotaur",r).
printed("Target Minotaur",type(creature)).
printed("Target Minotaur",subtype(creature,"Minotaur")).
printed("Target Minotaur",subtype(creature,"Warrior")).
printed("Target Minotaur",color(r)).
printed("Target Minotaur",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Targeting Rocket").
printed("Targeting Rocket",type(artifact)).
printed("Targeting Rocket",subtype(artifact,"Contraption")).
printed("Targeting Rocket",ability(("Targeting Rocket",1))).
ability(("Targeting Rocket",1),triggered).
targeted(("Targeting Rocket",1)).

card("Tariel, Reckoner of Souls").
legal("Tariel, Reckoner of Souls").
printed_size("Tariel, Reckoner of Souls",4,7).
mana_value("Tariel, Reckoner of Souls",7).
cost_symbol("Tariel, Reckoner of Souls",1,r).
cost_symbol("Tariel, Reckoner of Souls",2,w).
cost_symbol("Tariel, Reckoner of Souls",3,b).
identity("Tariel, Reckoner of Souls",w).
identity("Tariel, Reckoner of Souls",b).
identity("Tariel, Reckoner of Souls",r).
printed("Tariel, Reckoner of Souls",supertype(legendary)).
printed("Tariel, Reckoner of Souls",type(creature)).
printed("Tariel, Reckoner of Souls",subtype(creature,"Angel")).
printed("Tariel, Reckoner of Souls",color(w)).
printed("Tariel, Reckoner of Souls",color(b)).
printed("Tariel, Reckoner of Souls",color(r)).
printed("Tariel, Reckoner of Souls",keyword("flying")).
printed("Tariel, Reckoner of Souls",keyword("vigilance")).
printed("Tariel, Reckoner of Souls",ability(("Tariel, Reckoner of Souls",1))).
ability(("Tariel, Reckoner of Souls",1),activated).
tap_cost(("Tariel, Reckoner of Souls",1)).
targeted(("Tariel, Reckoner of Souls",1)).
target(("Tariel, Reckoner of Souls",1),1,1,1,player(opponents)).
instruction(("Tariel, Reckoner of Souls",1),1,future,might(anything)).

card("Tariff").
legal("Tariff").
mana_value("Tariff",2).
cost_symbol("Tariff",1,w).
identity("Tariff",w).
printed("Tariff",type(sorcery)).
printed("Tariff",color(w)).
printed("Tariff",ability(("Tariff",1))).
ability(("Tariff",1),spell).
instruction(("Tariff",1),1,all,might(presence)).
instruction(("Tariff",1),1,game,might(cards)).

card("Tarkir Charm").
mana_value("Tarkir Charm",4).
cost_symbol("Tarkir Charm",1,r).
identity("Tarkir Charm",r).
printed("Tarkir Charm",type(sorcery)).
printed("Tarkir Charm",color(r)).
printed("Tarkir Charm",ability(("Tarkir Charm",1))).
ability(("Tarkir Charm",1),spell).
instruction(("Tarkir Charm",1),1,future,might(anything)).

card("Tarkir Duneshaper").
legal("Tarkir Duneshaper").
printed_size("Tarkir Duneshaper",1,2).
mana_value("Tarkir Duneshaper",1).
cost_symbol("Tarkir Duneshaper",1,w).
identity("Tarkir Duneshaper",w).
identity("Tarkir Duneshaper",g).
printed("Tarkir Duneshaper",type(creature)).
printed("Tarkir Duneshaper",subtype(creature,"Dog")).
printed("Tarkir Duneshaper",subtype(creature,"Warrior")).
printed("Tarkir Duneshaper",color(w)).
printed("Tarkir Duneshaper",ability(("Tarkir Duneshaper",1))).
ability(("Tarkir Duneshaper",1),activated).
instruction(("Tarkir Duneshaper",1),1,self,might(traits)).
instruction(("Tarkir Duneshaper",1),1,self,might(size)).
instruction(("Tarkir Duneshaper",1),1,self,might(presence)).
instruction(("Tarkir Duneshaper",1),1,self,might(counters)).
face_of("Tarkir Duneshaper","Tarkir Duneshaper // Burnished Dunestomper",1).

card("Tarkir Omenpath").
printed("Tarkir Omenpath",type(land)).
printed("Tarkir Omenpath",ability(("Tarkir Omenpath",1))).
ability(("Tarkir Omenpath",1),activated).
tap_cost(("Tarkir Omenpath",1)).
adds(("Tarkir Omenpath",1),mana(c,1)).
instruction(("Tarkir Omenpath",1),1,game,might(mana)).
printed("Tarkir Omenpath",ability(("Tarkir Omenpath",2))).
ability(("Tarkir Omenpath",2),activated).
tap_cost(("Tarkir Omenpath",2)).
adds(("Tarkir Omenpath",2),mana(any_color,1)).
spending(("Tarkir Omenpath",2),only_to(cast(subtype(instant,"Omen")))).
instruction(("Tarkir Omenpath",2),1,game,might(mana)).
printed("Tarkir Omenpath",ability(("Tarkir Omenpath",3))).
ability(("Tarkir Omenpath",3),activated).
tap_cost(("Tarkir Omenpath",3)).
adds(("Tarkir Omenpath",3),mana(any_color,1)).
instruction(("Tarkir Omenpath",3),1,game,might(mana)).

card("Tarkiran Towelsbane").
printed_size("Tarkiran Towelsbane",2,2).
mana_value("Tarkiran Towelsbane",7).
cost_symbol("Tarkiran Towelsbane",1,r).
cost_symbol("Tarkiran Towelsbane",2,w).
identity("Tarkiran Towelsbane",w).
identity("Tarkiran Towelsbane",r).
printed("Tarkiran Towelsbane",supertype(legendary)).
printed("Tarkiran Towelsbane",type(creature)).
printed("Tarkiran Towelsbane",subtype(creature,"Shark")).
printed("Tarkiran Towelsbane",subtype(creature,"Rebel")).
printed("Tarkiran Towelsbane",color(w)).
printed("Tarkiran Towelsbane",color(r)).
printed("Tarkiran Towelsbane",ability(("Tarkiran Towelsbane",1))).
ability(("Tarkiran Towelsbane",1),triggered).
triggers(("Tarkiran Towelsbane",1),enters(filter(self,anything))).
instruction(("Tarkiran Towelsbane",1),1,game,might(newcomers)).
printed("Tarkiran Towelsbane",ability(("Tarkiran Towelsbane",2))).
ability(("Tarkiran Towelsbane",2),triggered).

card("Tarmogoyf").
legal("Tarmogoyf").
printed_size("Tarmogoyf",0,1).
mana_value("Tarmogoyf",2).
cost_symbol("Tarmogoyf",1,g).
identity("Tarmogoyf",g).
printed("Tarmogoyf",type(creature)).
printed("Tarmogoyf",subtype(creature,"Lhurgoyf")).
printed("Tarmogoyf",color(g)).
printed("Tarmogoyf",ability(("Tarmogoyf",1))).
ability(("Tarmogoyf",1),static).
continuous(("Tarmogoyf",1),1,filter(self,anything),always).
change(("Tarmogoyf",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
frail("Tarmogoyf").

card("Tarmogoyf Nest").
legal("Tarmogoyf Nest").
mana_value("Tarmogoyf Nest",3).
cost_symbol("Tarmogoyf Nest",1,g).
identity("Tarmogoyf Nest",g).
printed("Tarmogoyf Nest",type(kindred)).
printed("Tarmogoyf Nest",type(enchantment)).
printed("Tarmogoyf Nest",subtype(creature,"Lhurgoyf")).
printed("Tarmogoyf Nest",subtype(enchantment,"Aura")).
printed("Tarmogoyf Nest",color(g)).
printed("Tarmogoyf Nest",keyword("enchant")).
printed("Tarmogoyf Nest",ability(("Tarmogoyf Nest",1))).
ability(("Tarmogoyf Nest",1),static).
enchants(("Tarmogoyf Nest",1)).
target(("Tarmogoyf Nest",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Tarmogoyf Nest",ability(("Tarmogoyf Nest",2))).
ability(("Tarmogoyf Nest",2),static).
ability(("Tarmogoyf Nest",3),activated).
tap_cost(("Tarmogoyf Nest",3)).
instruction(("Tarmogoyf Nest",3),1,game,might(newcomers)).
continuous(("Tarmogoyf Nest",2),1,filter(attached,anything),always).
change(("Tarmogoyf Nest",2),1,add(ability(("Tarmogoyf Nest",3)))).

card("Tarmogoyf Token").
true_name("Tarmogoyf Token","Tarmogoyf").
token_card("Tarmogoyf Token").
printed_size("Tarmogoyf Token",0,1).
mana_value("Tarmogoyf Token",2).
cost_symbol("Tarmogoyf Token",1,g).
printed("Tarmogoyf Token",type(creature)).
printed("Tarmogoyf Token",subtype(creature,"Lhurgoyf")).
printed("Tarmogoyf Token",color(g)).
printed("Tarmogoyf Token",ability(("Tarmogoyf Token",1))).
ability(("Tarmogoyf Token",1),static).
continuous(("Tarmogoyf Token",1),1,filter(self,anything),always).
change(("Tarmogoyf Token",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
frail("Tarmogoyf Token").

card("Tarnation").
printed("Tarnation",type(plane)).
printed("Tarnation",subtype(plane,"Thunder")).
printed("Tarnation",subtype(plane,"Junction")).
printed("Tarnation",ability(("Tarnation",1))).
ability(("Tarnation",1),triggered).
may_trigger(("Tarnation",1),targeted).
instruction(("Tarnation",1),1,game,might(cards)).
printed("Tarnation",ability(("Tarnation",2))).
ability(("Tarnation",2),triggered).
targeted(("Tarnation",2)).

card("Tarnation Vista").
legal("Tarnation Vista").
printed("Tarnation Vista",type(land)).
choice("Tarnation Vista",color,colors).
printed("Tarnation Vista",ability(("Tarnation Vista",1))).
ability(("Tarnation Vista",1),static).
on_entering(("Tarnation Vista",1)).
instruction(("Tarnation Vista",1),1,self,tap).
printed("Tarnation Vista",ability(("Tarnation Vista",2))).
ability(("Tarnation Vista",2),activated).
tap_cost(("Tarnation Vista",2)).
adds(("Tarnation Vista",2),mana(chosen(color),1)).
instruction(("Tarnation Vista",2),1,game,might(mana)).
printed("Tarnation Vista",ability(("Tarnation Vista",3))).
ability(("Tarnation Vista",3),activated).
tap_cost(("Tarnation Vista",3)).
adds(("Tarnation Vista",3),one_of_each(colors_among(filter(battlefield(you),both(at_least(color_count,1),non(at_least(color_count,2))))))).
instruction(("Tarnation Vista",3),1,game,might(mana)).

card("Tarnished Citadel").
legal("Tarnished Citadel").
printed("Tarnished Citadel",type(land)).
printed("Tarnished Citadel",ability(("Tarnished Citadel",1))).
ability(("Tarnished Citadel",1),activated).
tap_cost(("Tarnished Citadel",1)).
adds(("Tarnished Citadel",1),mana(c,1)).
instruction(("Tarnished Citadel",1),1,game,might(mana)).
printed("Tarnished Citadel",ability(("Tarnished Citadel",2))).
ability(("Tarnished Citadel",2),activated).
tap_cost(("Tarnished Citadel",2)).
adds(("Tarnished Citadel",2),mana(any_color,1)).
instruction(("Tarnished Citadel",2),1,game,might(mana)).
instruction(("Tarnished Citadel",2),2,players(you),damage(3)).

card("Tarox Bladewing").
legal("Tarox Bladewing").
printed_size("Tarox Bladewing",4,3).
mana_value("Tarox Bladewing",5).
cost_symbol("Tarox Bladewing",1,r).
cost_symbol("Tarox Bladewing",2,r).
cost_symbol("Tarox Bladewing",3,r).
identity("Tarox Bladewing",r).
printed("Tarox Bladewing",supertype(legendary)).
printed("Tarox Bladewing",type(creature)).
printed("Tarox Bladewing",subtype(creature,"Dragon")).
printed("Tarox Bladewing",color(r)).
printed("Tarox Bladewing",keyword("flying")).
printed("Tarox Bladewing",keyword("haste")).
printed("Tarox Bladewing",ability(("Tarox Bladewing",1))).
ability(("Tarox Bladewing",1),activated).
lasting(("Tarox Bladewing",1)).
on_source(("Tarox Bladewing",1)).
unmodelled(("Tarox Bladewing",1),size,filter(target,anything)).
cost(("Tarox Bladewing",1),unknown).
instruction(("Tarox Bladewing",1),1,self,might(brief(size))).

card("Tarpan").
legal("Tarpan").
printed_size("Tarpan",1,1).
mana_value("Tarpan",1).
cost_symbol("Tarpan",1,g).
identity("Tarpan",g).
printed("Tarpan",type(creature)).
printed("Tarpan",subtype(creature,"Horse")).
printed("Tarpan",color(g)).
printed("Tarpan",ability(("Tarpan",1))).
ability(("Tarpan",1),triggered).
triggers(("Tarpan",1),dies(filter(self,anything))).
instruction(("Tarpan",1),1,players(you),gain_life(1)).

card("Tarrian's Journal").
legal("Tarrian's Journal").
mana_value("Tarrian's Journal",2).
cost_symbol("Tarrian's Journal",1,b).
identity("Tarrian's Journal",b).
printed("Tarrian's Journal",supertype(legendary)).
printed("Tarrian's Journal",type(artifact)).
printed("Tarrian's Journal",subtype(artifact,"Book")).
printed("Tarrian's Journal",color(b)).
printed("Tarrian's Journal",ability(("Tarrian's Journal",1))).
ability(("Tarrian's Journal",1),activated).
tap_cost(("Tarrian's Journal",1)).
cost(("Tarrian's Journal",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Tarrian's Journal",1),1,game,draw).
printed("Tarrian's Journal",ability(("Tarrian's Journal",2))).
ability(("Tarrian's Journal",2),activated).
tap_cost(("Tarrian's Journal",2)).
cost(("Tarrian's Journal",2),discard_hand).
instruction(("Tarrian's Journal",2),1,self,might(traits)).
instruction(("Tarrian's Journal",2),1,self,might(size)).
instruction(("Tarrian's Journal",2),1,self,might(presence)).
instruction(("Tarrian's Journal",2),1,self,might(counters)).
face_of("Tarrian's Journal","Tarrian's Journal // The Tomb of Aclazotz",1).

card("Tarrian's Soulcleaver").
legal("Tarrian's Soulcleaver").
mana_value("Tarrian's Soulcleaver",1).
printed("Tarrian's Soulcleaver",supertype(legendary)).
printed("Tarrian's Soulcleaver",type(artifact)).
printed("Tarrian's Soulcleaver",subtype(artifact,"Equipment")).
printed("Tarrian's Soulcleaver",keyword("equip")).
printed("Tarrian's Soulcleaver",ability(("Tarrian's Soulcleaver",1))).
ability(("Tarrian's Soulcleaver",1),static).
continuous(("Tarrian's Soulcleaver",1),1,filter(attached,anything),always).
change(("Tarrian's Soulcleaver",1),1,add(keyword("vigilance"))).
printed("Tarrian's Soulcleaver",ability(("Tarrian's Soulcleaver",2))).
ability(("Tarrian's Soulcleaver",2),triggered).
triggers(("Tarrian's Soulcleaver",2),dies(filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Tarrian's Soulcleaver",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Tarrian's Soulcleaver",ability(("Tarrian's Soulcleaver",3))).
ability(("Tarrian's Soulcleaver",3),activated).
targeted(("Tarrian's Soulcleaver",3)).
target(("Tarrian's Soulcleaver",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tarrian's Soulcleaver",3),1,slot(1),attach).

card("Tasha, the Witch Queen").
legal("Tasha, the Witch Queen").
mana_value("Tasha, the Witch Queen",5).
cost_symbol("Tasha, the Witch Queen",1,u).
cost_symbol("Tasha, the Witch Queen",2,b).
identity("Tasha, the Witch Queen",u).
identity("Tasha, the Witch Queen",b).
printed("Tasha, the Witch Queen",supertype(legendary)).
printed("Tasha, the Witch Queen",type(planeswalker)).
printed("Tasha, the Witch Queen",subtype(planeswalker,"Tasha")).
printed("Tasha, the Witch Queen",color(u)).
printed("Tasha, the Witch Queen",color(b)).
printed("Tasha, the Witch Queen",ability(("Tasha, the Witch Queen",1))).
ability(("Tasha, the Witch Queen",1),triggered).
may_trigger(("Tasha, the Witch Queen",1),cast(you,filter(self,anything))).
instruction(("Tasha, the Witch Queen",1),1,game,might(newcomers)).
printed("Tasha, the Witch Queen",ability(("Tasha, the Witch Queen",2))).
ability(("Tasha, the Witch Queen",2),loyalty).
targeted(("Tasha, the Witch Queen",2)).
cost(("Tasha, the Witch Queen",2),put("loyalty",1)).
target(("Tasha, the Witch Queen",2),1,0,many,roughly(card(unknown))).
target_limit(("Tasha, the Witch Queen",2),1,uncounted).
instruction(("Tasha, the Witch Queen",2),1,game,might(cards)).
instruction(("Tasha, the Witch Queen",2),1,slot(1),might(counters)).
instruction(("Tasha, the Witch Queen",2),1,slot(1),might(presence)).
printed("Tasha, the Witch Queen",ability(("Tasha, the Witch Queen",3))).
ability(("Tasha, the Witch Queen",3),loyalty).
cost(("Tasha, the Witch Queen",3),remove("loyalty",3)).
instruction(("Tasha, the Witch Queen",3),1,future,might(anything)).
printed("Tasha, the Witch Queen",ability(("Tasha, the Witch Queen",4))).
ability(("Tasha, the Witch Queen",4),static).
starts_with("Tasha, the Witch Queen","loyalty",4).

card("Tasha, Unholy Archmage").
mana_value("Tasha, Unholy Archmage",4).
cost_symbol("Tasha, Unholy Archmage",1,u).
cost_symbol("Tasha, Unholy Archmage",2,b).
identity("Tasha, Unholy Archmage",u).
identity("Tasha, Unholy Archmage",b).
printed("Tasha, Unholy Archmage",supertype(legendary)).
printed("Tasha, Unholy Archmage",type(planeswalker)).
printed("Tasha, Unholy Archmage",subtype(planeswalker,"Tasha")).
printed("Tasha, Unholy Archmage",color(u)).
printed("Tasha, Unholy Archmage",color(b)).
printed("Tasha, Unholy Archmage",ability(("Tasha, Unholy Archmage",1))).
ability(("Tasha, Unholy Archmage",1),loyalty).
cost(("Tasha, Unholy Archmage",1),put("loyalty",1)).
instruction(("Tasha, Unholy Archmage",1),1,future,might(counters)).
printed("Tasha, Unholy Archmage",ability(("Tasha, Unholy Archmage",2))).
ability(("Tasha, Unholy Archmage",2),loyalty).
targeted(("Tasha, Unholy Archmage",2)).
lasting(("Tasha, Unholy Archmage",2)).
continuous(("Tasha, Unholy Archmage",2),1,filter(target,anything),always).
change(("Tasha, Unholy Archmage",2),1,add(keyword("ward"))).
cost(("Tasha, Unholy Archmage",2),remove("loyalty",2)).
target(("Tasha, Unholy Archmage",2),1,1,1,player(opponents)).
instruction(("Tasha, Unholy Archmage",2),1,future,might(anything)).
printed("Tasha, Unholy Archmage",ability(("Tasha, Unholy Archmage",3))).
ability(("Tasha, Unholy Archmage",3),loyalty).
targeted(("Tasha, Unholy Archmage",3)).
cost(("Tasha, Unholy Archmage",3),remove("loyalty",6)).
target(("Tasha, Unholy Archmage",3),1,1,1,player(opponents)).
instruction(("Tasha, Unholy Archmage",3),1,future,might(anything)).
starts_with("Tasha, Unholy Archmage","loyalty",4).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tasha's Hideous Laughter").
legal("Tasha's Hideous Laughter").
mana_value("Tasha's Hideous Laughter",3).
cost_symbol("Tasha's Hideous Laughter",1,u).
cost_symbol("Tasha's Hideous Laughter",2,u).
identity("Tasha's Hideous Laughter",u).
printed("Tasha's Hideous Laughter",type(sorcery)).
printed("Tasha's Hideous Laughter",color(u)).
printed("Tasha's Hideous Laughter",ability(("Tasha's Hideous Laughter",1))).
ability(("Tasha's Hideous Laughter",1),spell).
instruction(("Tasha's Hideous Laughter",1),1,game,might(cards)).

card("Tasigur, the Golden Fang").
legal("Tasigur, the Golden Fang").
printed_size("Tasigur, the Golden Fang",4,5).
mana_value("Tasigur, the Golden Fang",6).
cost_symbol("Tasigur, the Golden Fang",1,b).
identity("Tasigur, the Golden Fang",u).
identity("Tasigur, the Golden Fang",b).
identity("Tasigur, the Golden Fang",g).
printed("Tasigur, the Golden Fang",supertype(legendary)).
printed("Tasigur, the Golden Fang",type(creature)).
printed("Tasigur, the Golden Fang",subtype(creature,"Human")).
printed("Tasigur, the Golden Fang",subtype(creature,"Shaman")).
printed("Tasigur, the Golden Fang",color(b)).
printed("Tasigur, the Golden Fang",keyword("delve")).
printed("Tasigur, the Golden Fang",ability(("Tasigur, the Golden Fang",1))).
ability(("Tasigur, the Golden Fang",1),activated).
instruction(("Tasigur, the Golden Fang",1),1,game,might(cards)).

card("Tasigur's Cruelty").
legal("Tasigur's Cruelty").
mana_value("Tasigur's Cruelty",6).
cost_symbol("Tasigur's Cruelty",1,b).
identity("Tasigur's Cruelty",b).
printed("Tasigur's Cruelty",type(sorcery)).
printed("Tasigur's Cruelty",color(b)).
printed("Tasigur's Cruelty",keyword("delve")).
printed("Tasigur's Cruelty",ability(("Tasigur's Cruelty",1))).
ability(("Tasigur's Cruelty",1),spell).
instruction(("Tasigur's Cruelty",1),1,game,might(cards)).

card("Task Force").
legal("Task Force").
printed_size("Task Force",1,3).
mana_value("Task Force",3).
cost_symbol("Task Force",1,w).
identity("Task Force",w).
printed("Task Force",type(creature)).
printed("Task Force",subtype(creature,"Human")).
printed("Task Force",subtype(creature,"Rebel")).
printed("Task Force",color(w)).
printed("Task Force",ability(("Task Force",1))).
ability(("Task Force",1),triggered).
lasting(("Task Force",1)).
continuous(("Task Force",1),1,filter(target,anything),always).
change(("Task Force",1),1,boost(0,3)).
triggers(("Task Force",1),targeted(filter(self,anything),everyone)).
instruction(("Task Force",1),1,self,boost(0,3)).

card("Task Mage Assembly").
legal("Task Mage Assembly").
mana_value("Task Mage Assembly",3).
cost_symbol("Task Mage Assembly",1,r).
identity("Task Mage Assembly",r).
printed("Task Mage Assembly",type(enchantment)).
printed("Task Mage Assembly",color(r)).
printed("Task Mage Assembly",ability(("Task Mage Assembly",1))).
ability(("Task Mage Assembly",1),triggered).
may_trigger(("Task Mage Assembly",1),state(non(exists(filter(battlefield(everyone),type(creature)))))).
instruction(("Task Mage Assembly",1),1,self,move(sacrifice)).
printed("Task Mage Assembly",ability(("Task Mage Assembly",2))).
ability(("Task Mage Assembly",2),activated).
targeted(("Task Mage Assembly",2)).
restriction(("Task Mage Assembly",2),activator(everyone)).
target(("Task Mage Assembly",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Task Mage Assembly",2),1,slot(1),damage(1)).

card("Taskmaster, Mercenary Mimic").
printed_size("Taskmaster, Mercenary Mimic",3,5).
mana_value("Taskmaster, Mercenary Mimic",4).
cost_symbol("Taskmaster, Mercenary Mimic",1,u).
cost_symbol("Taskmaster, Mercenary Mimic",2,b).
identity("Taskmaster, Mercenary Mimic",u).
identity("Taskmaster, Mercenary Mimic",b).
printed("Taskmaster, Mercenary Mimic",supertype(legendary)).
printed("Taskmaster, Mercenary Mimic",type(creature)).
printed("Taskmaster, Mercenary Mimic",subtype(creature,"Human")).
printed("Taskmaster, Mercenary Mimic",subtype(creature,"Mercenary")).
printed("Taskmaster, Mercenary Mimic",subtype(creature,"Villain")).
printed("Taskmaster, Mercenary Mimic",color(u)).
printed("Taskmaster, Mercenary Mimic",color(b)).
printed("Taskmaster, Mercenary Mimic",ability(("Taskmaster, Mercenary Mimic",1))).
ability(("Taskmaster, Mercenary Mimic",1),triggered).
targeted(("Taskmaster, Mercenary Mimic",1)).
lasting(("Taskmaster, Mercenary Mimic",1)).
on_source(("Taskmaster, Mercenary Mimic",1)).
unmodelled(("Taskmaster, Mercenary Mimic",1),types,filter(target,anything)).
unmodelled(("Taskmaster, Mercenary Mimic",1),colors,filter(target,anything)).
unmodelled(("Taskmaster, Mercenary Mimic",1),abilities,filter(target,anything)).
unmodelled(("Taskmaster, Mercenary Mimic",1),size,filter(target,anything)).
unmodelled(("Taskmaster, Mercenary Mimic",1),name,filter(target,anything)).
may_trigger(("Taskmaster, Mercenary Mimic",1),turn_begins(you)).
target(("Taskmaster, Mercenary Mimic",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taskmaster, Mercenary Mimic",1),1,future,might(anything)).
copy_exception("Taskmaster, Mercenary Mimic",keep_name).
copy_exception("Taskmaster, Mercenary Mimic",clear(types)).
copy_exception("Taskmaster, Mercenary Mimic",clear(subtypes(creature))).
copy_exception("Taskmaster, Mercenary Mimic",add(supertype(legendary))).
copy_exception("Taskmaster, Mercenary Mimic",add(subtype(creature,"Human"))).
copy_exception("Taskmaster, Mercenary Mimic",add(subtype(creature,"Mercenary"))).
copy_exception("Taskmaster, Mercenary Mimic",add(subtype(creature,"Villain"))).
copy_exception("Taskmaster, Mercenary Mimic",add(type(creature))).

card("Tasseled Dromedary").
legal("Tasseled Dromedary").
printed_size("Tasseled Dromedary",0,4).
mana_value("Tasseled Dromedary",1).
cost_symbol("Tasseled Dromedary",1,w).
identity("Tasseled Dromedary",w).
printed("Tasseled Dromedary",type(creature)).
printed("Tasseled Dromedary",subtype(creature,"Camel")).
printed("Tasseled Dromedary",color(w)).

card("Taste for Mayhem").
legal("Taste for Mayhem").
mana_value("Taste for Mayhem",1).
cost_symbol("Taste for Mayhem",1,r).
identity("Taste for Mayhem",r).
printed("Taste for Mayhem",type(enchantment)).
printed("Taste for Mayhem",subtype(enchantment,"Aura")).
printed("Taste for Mayhem",color(r)).
printed("Taste for Mayhem",keyword("enchant")).
printed("Taste for Mayhem",ability(("Taste for Mayhem",1))).
ability(("Taste for Mayhem",1),static).
enchants(("Taste for Mayhem",1)).
target(("Taste for Mayhem",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Taste for Mayhem",ability(("Taste for Mayhem",2))).
ability(("Taste for Mayhem",2),static).
continuous(("Taste for Mayhem",2),1,filter(attached,anything),always).
change(("Taste for Mayhem",2),1,boost(2,0)).
printed("Taste for Mayhem",ability(("Taste for Mayhem",3))).
ability(("Taste for Mayhem",3),static).
continuous(("Taste for Mayhem",3),1,filter(attached,anything),non(exists(filter(hand(you),anything)))).
change(("Taste for Mayhem",3),1,boost(2,0)).

card("Taste of Blood").
legal("Taste of Blood").
mana_value("Taste of Blood",1).
cost_symbol("Taste of Blood",1,b).
identity("Taste of Blood",b).
printed("Taste of Blood",type(sorcery)).
printed("Taste of Blood",color(b)).
printed("Taste of Blood",ability(("Taste of Blood",1))).
ability(("Taste of Blood",1),spell).
targeted(("Taste of Blood",1)).
target(("Taste of Blood",1),1,1,1,player(everyone)).
target(("Taste of Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Taste of Blood",1),1,slot(1),damage(1)).
instruction(("Taste of Blood",1),2,players(you),gain_life(1)).

card("Taste of Death").
legal("Taste of Death").
mana_value("Taste of Death",6).
cost_symbol("Taste of Death",1,b).
cost_symbol("Taste of Death",2,b).
identity("Taste of Death",b).
printed("Taste of Death",type(sorcery)).
printed("Taste of Death",color(b)).
printed("Taste of Death",ability(("Taste of Death",1))).
ability(("Taste of Death",1),spell).
instruction(("Taste of Death",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Taste of Death",1),1,game,might(cards)).
instruction(("Taste of Death",1),1,game,might(newcomers)).

card("Taste of Paradise").
legal("Taste of Paradise").
mana_value("Taste of Paradise",4).
cost_symbol("Taste of Paradise",1,g).
identity("Taste of Paradise",g).
printed("Taste of Paradise",type(sorcery)).
printed("Taste of Paradise",color(g)).
printed("Taste of Paradise",ability(("Taste of Paradise",1))).
ability(("Taste of Paradise",1),spell).
instruction(("Taste of Paradise",1),1,game,might(life)).

card("Tasteful Offering").
mana_value("Tasteful Offering",2).
cost_symbol("Tasteful Offering",1,b).
identity("Tasteful Offering",b).
printed("Tasteful Offering",type(sorcery)).
printed("Tasteful Offering",color(b)).
printed("Tasteful Offering",ability(("Tasteful Offering",1))).
ability(("Tasteful Offering",1),spell).
instruction(("Tasteful Offering",1),1,future,might(anything)).

card("Taster of Wares").
printed_size("Taster of Wares",3,2).
mana_value("Taster of Wares",3).
cost_symbol("Taster of Wares",1,b).
identity("Taster of Wares",b).
printed("Taster of Wares",type(creature)).
printed("Taster of Wares",subtype(creature,"Goblin")).
printed("Taster of Wares",subtype(creature,"Warlock")).
printed("Taster of Wares",color(b)).
printed("Taster of Wares",ability(("Taster of Wares",1))).
ability(("Taster of Wares",1),triggered).
targeted(("Taster of Wares",1)).
triggers(("Taster of Wares",1),enters(filter(self,anything))).
target(("Taster of Wares",1),1,1,1,player(opponents)).
instruction(("Taster of Wares",1),1,future,might(anything)).

card("Tataru Taru").
legal("Tataru Taru").
printed_size("Tataru Taru",0,3).
mana_value("Tataru Taru",2).
cost_symbol("Tataru Taru",1,w).
identity("Tataru Taru",w).
printed("Tataru Taru",supertype(legendary)).
printed("Tataru Taru",type(creature)).
printed("Tataru Taru",subtype(creature,"Dwarf")).
printed("Tataru Taru",subtype(creature,"Advisor")).
printed("Tataru Taru",color(w)).
printed("Tataru Taru",ability(("Tataru Taru",1))).
ability(("Tataru Taru",1),triggered).
targeted(("Tataru Taru",1)).
triggers(("Tataru Taru",1),enters(filter(self,anything))).
target(("Tataru Taru",1),1,1,1,player(opponents)).
instruction(("Tataru Taru",1),1,game,might(cards)).
printed("Tataru Taru",ability(("Tataru Taru",2))).
ability(("Tataru Taru",2),triggered).
may_trigger(("Tataru Taru",2),drawing).
may_trigger(("Tataru Taru",2),turn_begins(opponents)).
triggers_if(("Tataru Taru",2),unknown).
instruction(("Tataru Taru",2),1,game,might(newcomers)).

card("Tato Farmer").
legal("Tato Farmer").
printed_size("Tato Farmer",1,4).
mana_value("Tato Farmer",3).
cost_symbol("Tato Farmer",1,g).
identity("Tato Farmer",g).
printed("Tato Farmer",type(creature)).
printed("Tato Farmer",subtype(creature,"Zombie")).
printed("Tato Farmer",subtype(creature,"Mutant")).
printed("Tato Farmer",subtype(creature,"Peasant")).
printed("Tato Farmer",color(g)).
printed("Tato Farmer",ability(("Tato Farmer",1))).
ability(("Tato Farmer",1),triggered).
triggers(("Tato Farmer",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tato Farmer",1),1,self,might(counters)).
instruction(("Tato Farmer",1),1,game,might(life)).
printed("Tato Farmer",ability(("Tato Farmer",2))).
ability(("Tato Farmer",2),activated).
tap_cost(("Tato Farmer",2)).
targeted(("Tato Farmer",2)).
target(("Tato Farmer",2),1,1,1,roughly(card(filter(graveyard(everyone),type(land))))).
instruction(("Tato Farmer",2),1,future,might(anything)).

card("Tatsumasa, the Dragon's Fang").
legal("Tatsumasa, the Dragon's Fang").
mana_value("Tatsumasa, the Dragon's Fang",6).
printed("Tatsumasa, the Dragon's Fang",supertype(legendary)).
printed("Tatsumasa, the Dragon's Fang",type(artifact)).
printed("Tatsumasa, the Dragon's Fang",subtype(artifact,"Equipment")).
printed("Tatsumasa, the Dragon's Fang",keyword("equip")).
printed("Tatsumasa, the Dragon's Fang",ability(("Tatsumasa, the Dragon's Fang",1))).
ability(("Tatsumasa, the Dragon's Fang",1),static).
continuous(("Tatsumasa, the Dragon's Fang",1),1,filter(attached,anything),always).
change(("Tatsumasa, the Dragon's Fang",1),1,boost(5,5)).
printed("Tatsumasa, the Dragon's Fang",ability(("Tatsumasa, the Dragon's Fang",2))).
ability(("Tatsumasa, the Dragon's Fang",2),activated).
cost(("Tatsumasa, the Dragon's Fang",2),give(exile,1,filter(self,anything))).
instruction(("Tatsumasa, the Dragon's Fang",2),1,future,might(anything)).
printed("Tatsumasa, the Dragon's Fang",ability(("Tatsumasa, the Dragon's Fang",3))).
ability(("Tatsumasa, the Dragon's Fang",3),activated).
targeted(("Tatsumasa, the Dragon's Fang",3)).
target(("Tatsumasa, the Dragon's Fang",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tatsumasa, the Dragon's Fang",3),1,slot(1),attach).

card("Tatsunari, Toad Rider").
legal("Tatsunari, Toad Rider").
printed_size("Tatsunari, Toad Rider",3,3).
mana_value("Tatsunari, Toad Rider",3).
cost_symbol("Tatsunari, Toad Rider",1,b).
identity("Tatsunari, Toad Rider",u).
identity("Tatsunari, Toad Rider",b).
identity("Tatsunari, Toad Rider",g).
printed("Tatsunari, Toad Rider",supertype(legendary)).
printed("Tatsunari, Toad Rider",type(creature)).
printed("Tatsunari, Toad Rider",subtype(creature,"Human")).
printed("Tatsunari, Toad Rider",subtype(creature,"Ninja")).
printed("Tatsunari, Toad Rider",color(b)).
printed("Tatsunari, Toad Rider",ability(("Tatsunari, Toad Rider",1))).
ability(("Tatsunari, Toad Rider",1),triggered).
triggers(("Tatsunari, Toad Rider",1),cast(you,filter(self,type(enchantment)))).
triggers_if(("Tatsunari, Toad Rider",1),non(exists(filter(only(battlefield(you),named("Keimi")),type(creature))))).
instruction(("Tatsunari, Toad Rider",1),1,future,might(anything)).
printed("Tatsunari, Toad Rider",ability(("Tatsunari, Toad Rider",2))).
ability(("Tatsunari, Toad Rider",2),activated).
targeted(("Tatsunari, Toad Rider",2)).
target(("Tatsunari, Toad Rider",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Frog")))).

card("Tattered Apparition").
legal("Tattered Apparition").
printed_size("Tattered Apparition",2,2).
mana_value("Tattered Apparition",4).
cost_symbol("Tattered Apparition",1,b).
identity("Tattered Apparition",b).
printed("Tattered Apparition",type(creature)).
printed("Tattered Apparition",subtype(creature,"Shade")).
printed("Tattered Apparition",color(b)).
printed("Tattered Apparition",keyword("flying")).
printed("Tattered Apparition",ability(("Tattered Apparition",1))).
ability(("Tattered Apparition",1),activated).
lasting(("Tattered Apparition",1)).
on_source(("Tattered Apparition",1)).
continuous(("Tattered Apparition",1),1,filter(target,anything),always).
change(("Tattered Apparition",1),1,boost(1,1)).
instruction(("Tattered Apparition",1),1,self,boost(1,1)).

card("Tattered Drake").
legal("Tattered Drake").
printed_size("Tattered Drake",2,2).
mana_value("Tattered Drake",5).
cost_symbol("Tattered Drake",1,u).
identity("Tattered Drake",u).
identity("Tattered Drake",b).
printed("Tattered Drake",type(creature)).
printed("Tattered Drake",subtype(creature,"Zombie")).
printed("Tattered Drake",subtype(creature,"Drake")).
printed("Tattered Drake",color(u)).
printed("Tattered Drake",keyword("flying")).
printed("Tattered Drake",ability(("Tattered Drake",1))).
ability(("Tattered Drake",1),activated).
instruction(("Tattered Drake",1),1,self,might(shield)).

card("Tattered Haunter").
legal("Tattered Haunter").
printed_size("Tattered Haunter",2,1).
mana_value("Tattered Haunter",2).
cost_symbol("Tattered Haunter",1,u).
identity("Tattered Haunter",u).
printed("Tattered Haunter",type(creature)).
printed("Tattered Haunter",subtype(creature,"Spirit")).
printed("Tattered Haunter",color(u)).
printed("Tattered Haunter",keyword("flying")).
printed("Tattered Haunter",ability(("Tattered Haunter",1))).
ability(("Tattered Haunter",1),static).

card("Tattered Mummy").
legal("Tattered Mummy").
printed_size("Tattered Mummy",1,2).
mana_value("Tattered Mummy",2).
cost_symbol("Tattered Mummy",1,b).
identity("Tattered Mummy",b).
printed("Tattered Mummy",type(creature)).
printed("Tattered Mummy",subtype(creature,"Zombie")).
printed("Tattered Mummy",subtype(creature,"Jackal")).
printed("Tattered Mummy",color(b)).
printed("Tattered Mummy",ability(("Tattered Mummy",1))).
ability(("Tattered Mummy",1),triggered).
triggers(("Tattered Mummy",1),dies(filter(self,anything))).
instruction(("Tattered Mummy",1),1,players(opponents),lose_life(2)).

card("Tattered Ratter").
legal("Tattered Ratter").
printed_size("Tattered Ratter",2,2).
mana_value("Tattered Ratter",2).
cost_symbol("Tattered Ratter",1,r).
identity("Tattered Ratter",r).
printed("Tattered Ratter",type(creature)).
printed("Tattered Ratter",subtype(creature,"Human")).
printed("Tattered Ratter",subtype(creature,"Peasant")).
printed("Tattered Ratter",color(r)).
printed("Tattered Ratter",ability(("Tattered Ratter",1))).
ability(("Tattered Ratter",1),triggered).
lasting(("Tattered Ratter",1)).
continuous(("Tattered Ratter",1),1,filter(target,anything),always).
change(("Tattered Ratter",1),1,boost(2,0)).

card("Tatterkite").
legal("Tatterkite").
printed_size("Tatterkite",2,1).
mana_value("Tatterkite",3).
printed("Tatterkite",type(artifact)).
printed("Tatterkite",type(creature)).
printed("Tatterkite",subtype(creature,"Scarecrow")).
printed("Tatterkite",keyword("flying")).
printed("Tatterkite",ability(("Tatterkite",1))).
ability(("Tatterkite",1),static).
governs(("Tatterkite",1),unread(counters),filter(self,anything),always).

card("Tattermunge Duo").
legal("Tattermunge Duo").
printed_size("Tattermunge Duo",2,3).
mana_value("Tattermunge Duo",3).
cost_symbol("Tattermunge Duo",1,r).
cost_symbol("Tattermunge Duo",1,g).
identity("Tattermunge Duo",r).
identity("Tattermunge Duo",g).
printed("Tattermunge Duo",type(creature)).
printed("Tattermunge Duo",subtype(creature,"Goblin")).
printed("Tattermunge Duo",subtype(creature,"Warrior")).
printed("Tattermunge Duo",subtype(creature,"Shaman")).
printed("Tattermunge Duo",color(r)).
printed("Tattermunge Duo",color(g)).
printed("Tattermunge Duo",ability(("Tattermunge Duo",1))).
ability(("Tattermunge Duo",1),triggered).
lasting(("Tattermunge Duo",1)).
on_source(("Tattermunge Duo",1)).
continuous(("Tattermunge Duo",1),1,filter(target,anything),always).
change(("Tattermunge Duo",1),1,boost(1,1)).
triggers(("Tattermunge Duo",1),cast(you,filter(self,color(r)))).
instruction(("Tattermunge Duo",1),1,self,boost(1,1)).
printed("Tattermunge Duo",ability(("Tattermunge Duo",2))).
ability(("Tattermunge Duo",2),triggered).
lasting(("Tattermunge Duo",2)).
on_source(("Tattermunge Duo",2)).
continuous(("Tattermunge Duo",2),1,filter(target,anything),always).
change(("Tattermunge Duo",2),1,add(keyword("forestwalk"))).
triggers(("Tattermunge Duo",2),cast(you,filter(self,color(g)))).
instruction(("Tattermunge Duo",2),1,self,might(brief(traits))).

card("Tattermunge Maniac").
legal("Tattermunge Maniac").
printed_size("Tattermunge Maniac",2,1).
mana_value("Tattermunge Maniac",1).
cost_symbol("Tattermunge Maniac",1,r).
cost_symbol("Tattermunge Maniac",1,g).
identity("Tattermunge Maniac",r).
identity("Tattermunge Maniac",g).
printed("Tattermunge Maniac",type(creature)).
printed("Tattermunge Maniac",subtype(creature,"Goblin")).
printed("Tattermunge Maniac",subtype(creature,"Warrior")).
printed("Tattermunge Maniac",color(r)).
printed("Tattermunge Maniac",color(g)).
printed("Tattermunge Maniac",ability(("Tattermunge Maniac",1))).
ability(("Tattermunge Maniac",1),static).

card("Tattermunge Witch").
legal("Tattermunge Witch").
printed_size("Tattermunge Witch",2,1).
mana_value("Tattermunge Witch",2).
cost_symbol("Tattermunge Witch",1,r).
cost_symbol("Tattermunge Witch",1,g).
identity("Tattermunge Witch",r).
identity("Tattermunge Witch",g).
printed("Tattermunge Witch",type(creature)).
printed("Tattermunge Witch",subtype(creature,"Goblin")).
printed("Tattermunge Witch",subtype(creature,"Shaman")).
printed("Tattermunge Witch",color(r)).
printed("Tattermunge Witch",color(g)).
printed("Tattermunge Witch",ability(("Tattermunge Witch",1))).
ability(("Tattermunge Witch",1),activated).
lasting(("Tattermunge Witch",1)).
unmodelled(("Tattermunge Witch",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Tattermunge Witch",1),keyword("trample"),filter(battlefield(everyone),anything)).
instruction(("Tattermunge Witch",1),1,all,might(brief(size))).
instruction(("Tattermunge Witch",1),1,all,might(brief(traits))).

card("Tattoo Ward").
legal("Tattoo Ward").
mana_value("Tattoo Ward",3).
cost_symbol("Tattoo Ward",1,w).
identity("Tattoo Ward",w).
printed("Tattoo Ward",type(enchantment)).
printed("Tattoo Ward",subtype(enchantment,"Aura")).
printed("Tattoo Ward",color(w)).
printed("Tattoo Ward",keyword("enchant")).
printed("Tattoo Ward",ability(("Tattoo Ward",1))).
ability(("Tattoo Ward",1),static).
enchants(("Tattoo Ward",1)).
target(("Tattoo Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tattoo Ward",ability(("Tattoo Ward",2))).
ability(("Tattoo Ward",2),static).
continuous(("Tattoo Ward",2),1,filter(attached,anything),always).
change(("Tattoo Ward",2),1,boost(1,1)).
change(("Tattoo Ward",2),1,add(keyword("protection from enchantments"))).
governs(("Tattoo Ward",2),unread(detaching),filter(self,anything),always).
printed("Tattoo Ward",ability(("Tattoo Ward",3))).
ability(("Tattoo Ward",3),activated).
targeted(("Tattoo Ward",3)).
cost(("Tattoo Ward",3),give(sacrifice,1,filter(self,anything))).
target(("Tattoo Ward",3),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Tattoo Ward",3),1,slot(1),move(destroy)).
shield(keyword("protection from enchantments"),protection,filter(self,type(enchantment))).

card("Tatyova, Benthic Druid").
legal("Tatyova, Benthic Druid").
printed_size("Tatyova, Benthic Druid",3,3).
mana_value("Tatyova, Benthic Druid",5).
cost_symbol("Tatyova, Benthic Druid",1,g).
cost_symbol("Tatyova, Benthic Druid",2,u).
identity("Tatyova, Benthic Druid",u).
identity("Tatyova, Benthic Druid",g).
printed("Tatyova, Benthic Druid",supertype(legendary)).
printed("Tatyova, Benthic Druid",type(creature)).
printed("Tatyova, Benthic Druid",subtype(creature,"Merfolk")).
printed("Tatyova, Benthic Druid",subtype(creature,"Druid")).
printed("Tatyova, Benthic Druid",color(u)).
printed("Tatyova, Benthic Druid",color(g)).
printed("Tatyova, Benthic Druid",ability(("Tatyova, Benthic Druid",1))).
ability(("Tatyova, Benthic Druid",1),triggered).
triggers(("Tatyova, Benthic Druid",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tatyova, Benthic Druid",1),1,players(you),gain_life(1)).
instruction(("Tatyova, Benthic Druid",1),2,game,draw).

card("Tatyova, Steward of Tides").
legal("Tatyova, Steward of Tides").
printed_size("Tatyova, Steward of Tides",3,3).
mana_value("Tatyova, Steward of Tides",3).
cost_symbol("Tatyova, Steward of Tides",1,g).
cost_symbol("Tatyova, Steward of Tides",2,g).
cost_symbol("Tatyova, Steward of Tides",3,u).
identity("Tatyova, Steward of Tides",u).
identity("Tatyova, Steward of Tides",g).
printed("Tatyova, Steward of Tides",supertype(legendary)).
printed("Tatyova, Steward of Tides",type(creature)).
printed("Tatyova, Steward of Tides",subtype(creature,"Merfolk")).
printed("Tatyova, Steward of Tides",subtype(creature,"Druid")).
printed("Tatyova, Steward of Tides",color(u)).
printed("Tatyova, Steward of Tides",color(g)).
printed("Tatyova, Steward of Tides",ability(("Tatyova, Steward of Tides",1))).
ability(("Tatyova, Steward of Tides",1),static).
continuous(("Tatyova, Steward of Tides",1),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Tatyova, Steward of Tides",1),1,add(keyword("flying"))).
printed("Tatyova, Steward of Tides",ability(("Tatyova, Steward of Tides",2))).
ability(("Tatyova, Steward of Tides",2),triggered).
targeted(("Tatyova, Steward of Tides",2)).
lasting(("Tatyova, Steward of Tides",2)).
continuous(("Tatyova, Steward of Tides",2),1,filter(target,anything),always).
change(("Tatyova, Steward of Tides",2),1,add(subtype(creature,"Elemental"))).
change(("Tatyova, Steward of Tides",2),1,add(type(creature))).
change(("Tatyova, Steward of Tides",2),1,set_size(3,3)).
change(("Tatyova, Steward of Tides",2),1,add(keyword("haste"))).
triggers(("Tatyova, Steward of Tides",2),enters(filter(battlefield(you),type(land)))).
triggers_if(("Tatyova, Steward of Tides",2),at_least(count(filter(battlefield(you),type(land))),7)).
target(("Tatyova, Steward of Tides",2),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Tatyova, Steward of Tides",2),1,slot(1),begin(game)).
instruction(("Tatyova, Steward of Tides",2),1,slot(1),otherwise(traits)).
instruction(("Tatyova, Steward of Tides",2),1,slot(1),otherwise(size)).
instruction(("Tatyova, Steward of Tides",2),1,slot(1),otherwise(presence)).
instruction(("Tatyova, Steward of Tides",2),1,slot(1),otherwise(counters)).

card("Taught by Bruce Tarl").
mana_value("Taught by Bruce Tarl",4).
cost_symbol("Taught by Bruce Tarl",1,r).
identity("Taught by Bruce Tarl",r).
printed("Taught by Bruce Tarl",type(enchantment)).
printed("Taught by Bruce Tarl",subtype(enchantment,"Aura")).
printed("Taught by Bruce Tarl",color(r)).
printed("Taught by Bruce Tarl",ability(("Taught by Bruce Tarl",1))).
ability(("Taught by Bruce Tarl",1),static).
unmodelled(("Taught by Bruce Tarl",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Taught by Bruce Tarl",1),types,filter(battlefield(everyone),anything)).
printed("Taught by Bruce Tarl",ability(("Taught by Bruce Tarl",2))).
ability(("Taught by Bruce Tarl",2),triggered).
triggers(("Taught by Bruce Tarl",2),cast_itself).
instruction(("Taught by Bruce Tarl",2),1,game,draw).
printed("Taught by Bruce Tarl",ability(("Taught by Bruce Tarl",3))).
ability(("Taught by Bruce Tarl",3),static).
continuous(("Taught by Bruce Tarl",3),1,filter(attached,anything),always).
change(("Taught by Bruce Tarl",3),1,add(keyword("double strike"))).
change(("Taught by Bruce Tarl",3),1,add(keyword("protection from oxen"))).
shield(keyword("protection from oxen"),protection,filter(self,subtype(creature,"Ox"))).

card("Taught by Narset").
mana_value("Taught by Narset",2).
cost_symbol("Taught by Narset",1,u).
identity("Taught by Narset",u).
printed("Taught by Narset",type(enchantment)).
printed("Taught by Narset",subtype(enchantment,"Aura")).
printed("Taught by Narset",color(u)).
printed("Taught by Narset",ability(("Taught by Narset",1))).
ability(("Taught by Narset",1),static).
unmodelled(("Taught by Narset",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Taught by Narset",1),types,filter(battlefield(everyone),anything)).
printed("Taught by Narset",ability(("Taught by Narset",2))).
ability(("Taught by Narset",2),triggered).
triggers(("Taught by Narset",2),cast_itself).
instruction(("Taught by Narset",2),1,game,draw).
printed("Taught by Narset",ability(("Taught by Narset",3))).
ability(("Taught by Narset",3),static).
continuous(("Taught by Narset",3),1,filter(attached,anything),always).
change(("Taught by Narset",3),1,add(keyword("prowess"))).
change(("Taught by Narset",3),1,add(keyword("ward"))).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Taught by Serra").
mana_value("Taught by Serra",3).
cost_symbol("Taught by Serra",1,w).
identity("Taught by Serra",w).
printed("Taught by Serra",type(enchantment)).
printed("Taught by Serra",subtype(enchantment,"Aura")).
printed("Taught by Serra",color(w)).
printed("Taught by Serra",ability(("Taught by Serra",1))).
ability(("Taught by Serra",1),static).
unmodelled(("Taught by Serra",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Taught by Serra",1),types,filter(battlefield(everyone),anything)).
printed("Taught by Serra",ability(("Taught by Serra",2))).
ability(("Taught by Serra",2),triggered).
triggers(("Taught by Serra",2),cast_itself).
instruction(("Taught by Serra",2),1,game,draw).
printed("Taught by Serra",ability(("Taught by Serra",3))).
ability(("Taught by Serra",3),static).
continuous(("Taught by Serra",3),1,filter(attached,anything),always).
change(("Taught by Serra",3),1,add(keyword("flying"))).
change(("Taught by Serra",3),1,add(keyword("vigilance"))).

card("Taught by Surrak").
mana_value("Taught by Surrak",5).
cost_symbol("Taught by Surrak",1,g).
identity("Taught by Surrak",g).
printed("Taught by Surrak",type(enchantment)).
printed("Taught by Surrak",subtype(enchantment,"Aura")).
printed("Taught by Surrak",color(g)).
printed("Taught by Surrak",ability(("Taught by Surrak",1))).
ability(("Taught by Surrak",1),static).
unmodelled(("Taught by Surrak",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Taught by Surrak",1),types,filter(battlefield(everyone),anything)).
printed("Taught by Surrak",ability(("Taught by Surrak",2))).
ability(("Taught by Surrak",2),triggered).
triggers(("Taught by Surrak",2),cast_itself).
instruction(("Taught by Surrak",2),1,game,draw).
printed("Taught by Surrak",ability(("Taught by Surrak",3))).
ability(("Taught by Surrak",3),static).
continuous(("Taught by Surrak",3),1,filter(attached,anything),always).
change(("Taught by Surrak",3),1,boost(2,2)).
change(("Taught by Surrak",3),1,add(keyword("haste"))).

card("Taught by Vito").
mana_value("Taught by Vito",3).
cost_symbol("Taught by Vito",1,b).
identity("Taught by Vito",b).
printed("Taught by Vito",type(enchantment)).
printed("Taught by Vito",subtype(enchantment,"Aura")).
printed("Taught by Vito",color(b)).
printed("Taught by Vito",ability(("Taught by Vito",1))).
ability(("Taught by Vito",1),static).
unmodelled(("Taught by Vito",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Taught by Vito",1),types,filter(battlefield(everyone),anything)).
printed("Taught by Vito",ability(("Taught by Vito",2))).
ability(("Taught by Vito",2),triggered).
triggers(("Taught by Vito",2),cast_itself).
instruction(("Taught by Vito",2),1,game,draw).
printed("Taught by Vito",ability(("Taught by Vito",3))).
ability(("Taught by Vito",3),static).
continuous(("Taught by Vito",3),1,filter(attached,anything),always).
change(("Taught by Vito",3),1,boost(1,1)).
change(("Taught by Vito",3),1,add(keyword("lifelink"))).

card("Taunt").
legal("Taunt").
mana_value("Taunt",1).
cost_symbol("Taunt",1,u).
identity("Taunt",u).
printed("Taunt",type(sorcery)).
printed("Taunt",color(u)).
printed("Taunt",ability(("Taunt",1))).
ability(("Taunt",1),spell).
targeted(("Taunt",1)).
target(("Taunt",1),1,1,1,player(everyone)).

card("Taunt from the Rampart").
legal("Taunt from the Rampart").
mana_value("Taunt from the Rampart",5).
cost_symbol("Taunt from the Rampart",1,r).
cost_symbol("Taunt from the Rampart",2,w).
identity("Taunt from the Rampart",w).
identity("Taunt from the Rampart",r).
printed("Taunt from the Rampart",type(sorcery)).
printed("Taunt from the Rampart",color(w)).
printed("Taunt from the Rampart",color(r)).
printed("Taunt from the Rampart",ability(("Taunt from the Rampart",1))).
ability(("Taunt from the Rampart",1),spell).

card("Taunting Arbormage").
legal("Taunting Arbormage").
printed_size("Taunting Arbormage",2,3).
mana_value("Taunting Arbormage",3).
cost_symbol("Taunting Arbormage",1,g).
identity("Taunting Arbormage",g).
printed("Taunting Arbormage",type(creature)).
printed("Taunting Arbormage",subtype(creature,"Elf")).
printed("Taunting Arbormage",subtype(creature,"Wizard")).
printed("Taunting Arbormage",color(g)).
printed("Taunting Arbormage",keyword("kicker")).
printed("Taunting Arbormage",ability(("Taunting Arbormage",1))).
ability(("Taunting Arbormage",1),triggered).
targeted(("Taunting Arbormage",1)).
triggers(("Taunting Arbormage",1),enters(filter(self,anything))).
triggers_if(("Taunting Arbormage",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Taunting Arbormage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taunting Arbormage",1),1,future,might(anything)).

card("Taunting Challenge").
legal("Taunting Challenge").
mana_value("Taunting Challenge",3).
cost_symbol("Taunting Challenge",1,g).
cost_symbol("Taunting Challenge",2,g).
identity("Taunting Challenge",g).
printed("Taunting Challenge",type(sorcery)).
printed("Taunting Challenge",color(g)).
printed("Taunting Challenge",ability(("Taunting Challenge",1))).
ability(("Taunting Challenge",1),spell).
targeted(("Taunting Challenge",1)).
target(("Taunting Challenge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taunting Challenge",1),1,future,might(anything)).

card("Taunting Elf").
legal("Taunting Elf").
printed_size("Taunting Elf",0,1).
mana_value("Taunting Elf",1).
cost_symbol("Taunting Elf",1,g).
identity("Taunting Elf",g).
printed("Taunting Elf",type(creature)).
printed("Taunting Elf",subtype(creature,"Elf")).
printed("Taunting Elf",color(g)).
printed("Taunting Elf",ability(("Taunting Elf",1))).
ability(("Taunting Elf",1),static).

card("Taunting Kobold").
legal("Taunting Kobold").
printed_size("Taunting Kobold",0,1).
mana_value("Taunting Kobold",1).
cost_symbol("Taunting Kobold",1,r).
identity("Taunting Kobold",r).
printed("Taunting Kobold",type(creature)).
printed("Taunting Kobold",subtype(creature,"Kobold")).
printed("Taunting Kobold",color(r)).
printed("Taunting Kobold",keyword("haste")).
printed("Taunting Kobold",ability(("Taunting Kobold",1))).
ability(("Taunting Kobold",1),triggered).
targeted(("Taunting Kobold",1)).

card("Taunting Sliver").
legal("Taunting Sliver").
printed_size("Taunting Sliver",3,3).
mana_value("Taunting Sliver",4).
cost_symbol("Taunting Sliver",1,u).
identity("Taunting Sliver",u).
printed("Taunting Sliver",type(creature)).
printed("Taunting Sliver",subtype(creature,"Sliver")).
printed("Taunting Sliver",color(u)).
printed("Taunting Sliver",ability(("Taunting Sliver",1))).
ability(("Taunting Sliver",1),static).
ability(("Taunting Sliver",2),triggered).
targeted(("Taunting Sliver",2)).
triggers(("Taunting Sliver",2),enters(filter(self,anything))).
target(("Taunting Sliver",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
continuous(("Taunting Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Taunting Sliver",1),1,add(ability(("Taunting Sliver",2)))).

card("Taurean Mauler").
legal("Taurean Mauler").
printed_size("Taurean Mauler",2,2).
mana_value("Taurean Mauler",3).
cost_symbol("Taurean Mauler",1,r).
identity("Taurean Mauler",r).
printed("Taurean Mauler",type(creature)).
printed("Taurean Mauler",subtype(creature,"Shapeshifter")).
printed("Taurean Mauler",color(r)).
printed("Taurean Mauler",keyword("changeling")).
printed("Taurean Mauler",every(creature)).
printed("Taurean Mauler",ability(("Taurean Mauler",1))).
ability(("Taurean Mauler",1),triggered).
triggers(("Taurean Mauler",1),cast(opponents,filter(self,anything))).
instruction(("Taurean Mauler",1),1,self,might(counters)).

card("Tavern Brawler").
legal("Tavern Brawler").
mana_value("Tavern Brawler",3).
cost_symbol("Tavern Brawler",1,r).
identity("Tavern Brawler",r).
printed("Tavern Brawler",supertype(legendary)).
printed("Tavern Brawler",type(enchantment)).
printed("Tavern Brawler",subtype(enchantment,"Background")).
printed("Tavern Brawler",color(r)).
printed("Tavern Brawler",ability(("Tavern Brawler",1))).
ability(("Tavern Brawler",1),static).
ability(("Tavern Brawler",2),triggered).
lasting(("Tavern Brawler",2)).
on_source(("Tavern Brawler",2)).
unmodelled(("Tavern Brawler",2),size,filter(target,anything)).
may_trigger(("Tavern Brawler",2),turn_begins(you)).
instruction(("Tavern Brawler",2),1,game,might(cards)).
instruction(("Tavern Brawler",2),1,self,might(brief(size))).
continuous(("Tavern Brawler",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Tavern Brawler",1),1,add(ability(("Tavern Brawler",2)))).

card("Tavern Ruffian").
legal("Tavern Ruffian").
printed_size("Tavern Ruffian",2,5).
mana_value("Tavern Ruffian",4).
cost_symbol("Tavern Ruffian",1,r).
identity("Tavern Ruffian",r).
printed("Tavern Ruffian",type(creature)).
printed("Tavern Ruffian",subtype(creature,"Human")).
printed("Tavern Ruffian",subtype(creature,"Warrior")).
printed("Tavern Ruffian",subtype(creature,"Werewolf")).
printed("Tavern Ruffian",color(r)).
printed("Tavern Ruffian",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Tavern Ruffian","Tavern Ruffian // Tavern Smasher",1).

card("Tavern Scoundrel").
legal("Tavern Scoundrel").
printed_size("Tavern Scoundrel",1,3).
mana_value("Tavern Scoundrel",2).
cost_symbol("Tavern Scoundrel",1,r).
identity("Tavern Scoundrel",r).
printed("Tavern Scoundrel",type(creature)).
printed("Tavern Scoundrel",subtype(creature,"Human")).
printed("Tavern Scoundrel",subtype(creature,"Rogue")).
printed("Tavern Scoundrel",color(r)).
printed("Tavern Scoundrel",ability(("Tavern Scoundrel",1))).
ability(("Tavern Scoundrel",1),triggered).
may_trigger(("Tavern Scoundrel",1),effect).
instruction(("Tavern Scoundrel",1),1,game,might(newcomers)).
printed("Tavern Scoundrel",ability(("Tavern Scoundrel",2))).
ability(("Tavern Scoundrel",2),activated).
tap_cost(("Tavern Scoundrel",2)).
cost(("Tavern Scoundrel",2),give(sacrifice,1,filter(except(battlefield(everyone),self),anything))).

card("Tavern Smasher").
legal("Tavern Smasher").
printed_size("Tavern Smasher",6,5).
mana_value("Tavern Smasher",4).
costless("Tavern Smasher").
identity("Tavern Smasher",r).
printed("Tavern Smasher",type(creature)).
printed("Tavern Smasher",subtype(creature,"Werewolf")).
printed("Tavern Smasher",color(r)).
printed("Tavern Smasher",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Tavern Smasher","Tavern Ruffian // Tavern Smasher",2).

card("Tavern Swindler").
legal("Tavern Swindler").
printed_size("Tavern Swindler",2,2).
mana_value("Tavern Swindler",2).
cost_symbol("Tavern Swindler",1,b).
identity("Tavern Swindler",b).
printed("Tavern Swindler",type(creature)).
printed("Tavern Swindler",subtype(creature,"Human")).
printed("Tavern Swindler",subtype(creature,"Rogue")).
printed("Tavern Swindler",color(b)).
printed("Tavern Swindler",ability(("Tavern Swindler",1))).
ability(("Tavern Swindler",1),activated).
tap_cost(("Tavern Swindler",1)).
cost(("Tavern Swindler",1),pay("life",3)).
instruction(("Tavern Swindler",1),1,game,might(life)).

card("Tawnos").
printed("Tawnos",type(vanguard)).
printed("Tawnos",ability(("Tawnos",1))).
ability(("Tawnos",1),static).

card("Tawnos Endures").
mana_value("Tawnos Endures",1).
cost_symbol("Tawnos Endures",1,w).
identity("Tawnos Endures",w).
printed("Tawnos Endures",type(instant)).
printed("Tawnos Endures",color(w)).
printed("Tawnos Endures",ability(("Tawnos Endures",1))).
ability(("Tawnos Endures",1),spell).
targeted(("Tawnos Endures",1)).
lasting(("Tawnos Endures",1)).
ability(("Tawnos Endures",2),static).
continuous(("Tawnos Endures",1),1,filter(target,anything),always).
change(("Tawnos Endures",1),1,add(ability(("Tawnos Endures",2)))).
target(("Tawnos Endures",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tawnos Endures",1),1,slot(1),move(exile)).
instruction(("Tawnos Endures",1),2,slot(1),might(traits)).

card("Tawnos, Solemn Survivor").
legal("Tawnos, Solemn Survivor").
printed_size("Tawnos, Solemn Survivor",1,3).
mana_value("Tawnos, Solemn Survivor",2).
cost_symbol("Tawnos, Solemn Survivor",1,u).
identity("Tawnos, Solemn Survivor",w).
identity("Tawnos, Solemn Survivor",u).
identity("Tawnos, Solemn Survivor",b).
printed("Tawnos, Solemn Survivor",supertype(legendary)).
printed("Tawnos, Solemn Survivor",type(creature)).
printed("Tawnos, Solemn Survivor",subtype(creature,"Human")).
printed("Tawnos, Solemn Survivor",subtype(creature,"Artificer")).
printed("Tawnos, Solemn Survivor",color(u)).
printed("Tawnos, Solemn Survivor",ability(("Tawnos, Solemn Survivor",1))).
ability(("Tawnos, Solemn Survivor",1),activated).
tap_cost(("Tawnos, Solemn Survivor",1)).
targeted(("Tawnos, Solemn Survivor",1)).
target(("Tawnos, Solemn Survivor",1),1,0,1,permanent(filter(only(battlefield(you),token),type(artifact)))).
instruction(("Tawnos, Solemn Survivor",1),1,future,might(anything)).
printed("Tawnos, Solemn Survivor",ability(("Tawnos, Solemn Survivor",2))).
ability(("Tawnos, Solemn Survivor",2),activated).
tap_cost(("Tawnos, Solemn Survivor",2)).
cost(("Tawnos, Solemn Survivor",2),give(sacrifice,2,filter(only(battlefield(everyone),token),type(artifact)))).
cost(("Tawnos, Solemn Survivor",2),give(exile,1,filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Tawnos, Solemn Survivor",2),1,future,might(anything)).

card("Tawnos, the Toymaker").
legal("Tawnos, the Toymaker").
printed_size("Tawnos, the Toymaker",3,5).
mana_value("Tawnos, the Toymaker",5).
cost_symbol("Tawnos, the Toymaker",1,g).
cost_symbol("Tawnos, the Toymaker",2,u).
identity("Tawnos, the Toymaker",u).
identity("Tawnos, the Toymaker",g).
printed("Tawnos, the Toymaker",supertype(legendary)).
printed("Tawnos, the Toymaker",type(creature)).
printed("Tawnos, the Toymaker",subtype(creature,"Human")).
printed("Tawnos, the Toymaker",subtype(creature,"Artificer")).
printed("Tawnos, the Toymaker",color(u)).
printed("Tawnos, the Toymaker",color(g)).
printed("Tawnos, the Toymaker",ability(("Tawnos, the Toymaker",1))).
ability(("Tawnos, the Toymaker",1),triggered).
lasting(("Tawnos, the Toymaker",1)).
unmodelled(("Tawnos, the Toymaker",1),type(artifact),filter(battlefield(everyone),anything)).
triggers(("Tawnos, the Toymaker",1),cast(you,filter(self,either(both(subtype(creature,"Beast"),type(creature)),both(subtype(creature,"Bird"),type(creature)))))).
instruction(("Tawnos, the Toymaker",1),1,future,might(anything)).

card("Tawnos, Urza's Apprentice").
legal("Tawnos, Urza's Apprentice").
printed_size("Tawnos, Urza's Apprentice",1,3).
mana_value("Tawnos, Urza's Apprentice",2).
cost_symbol("Tawnos, Urza's Apprentice",1,u).
cost_symbol("Tawnos, Urza's Apprentice",2,r).
identity("Tawnos, Urza's Apprentice",u).
identity("Tawnos, Urza's Apprentice",r).
printed("Tawnos, Urza's Apprentice",supertype(legendary)).
printed("Tawnos, Urza's Apprentice",type(creature)).
printed("Tawnos, Urza's Apprentice",subtype(creature,"Human")).
printed("Tawnos, Urza's Apprentice",subtype(creature,"Artificer")).
printed("Tawnos, Urza's Apprentice",color(u)).
printed("Tawnos, Urza's Apprentice",color(r)).
printed("Tawnos, Urza's Apprentice",keyword("haste")).
printed("Tawnos, Urza's Apprentice",ability(("Tawnos, Urza's Apprentice",1))).
ability(("Tawnos, Urza's Apprentice",1),activated).
tap_cost(("Tawnos, Urza's Apprentice",1)).
targeted(("Tawnos, Urza's Apprentice",1)).
target(("Tawnos, Urza's Apprentice",1),1,1,1,roughly(ability(you,activated))).
target(("Tawnos, Urza's Apprentice",1),1,1,1,roughly(ability(you,triggered))).
instruction(("Tawnos, Urza's Apprentice",1),1,future,might(anything)).

card("Tawnos's Coffin").
legal("Tawnos's Coffin").
mana_value("Tawnos's Coffin",4).
printed("Tawnos's Coffin",type(artifact)).
printed("Tawnos's Coffin",ability(("Tawnos's Coffin",1))).
ability(("Tawnos's Coffin",1),static).
governs(("Tawnos's Coffin",1),unread(untapping),filter(self,anything),always).
printed("Tawnos's Coffin",ability(("Tawnos's Coffin",2))).
ability(("Tawnos's Coffin",2),activated).
tap_cost(("Tawnos's Coffin",2)).
targeted(("Tawnos's Coffin",2)).
target(("Tawnos's Coffin",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tawnos's Coffin",2),1,future,might(anything)).

card("Tawnos's Tinkering").
legal("Tawnos's Tinkering").
mana_value("Tawnos's Tinkering",4).
cost_symbol("Tawnos's Tinkering",1,g).
identity("Tawnos's Tinkering",g).
printed("Tawnos's Tinkering",type(instant)).
printed("Tawnos's Tinkering",color(g)).
printed("Tawnos's Tinkering",ability(("Tawnos's Tinkering",1))).
ability(("Tawnos's Tinkering",1),spell).
targeted(("Tawnos's Tinkering",1)).
lasting(("Tawnos's Tinkering",1)).
continuous(("Tawnos's Tinkering",1),1,filter(target,anything),always).
change(("Tawnos's Tinkering",1),1,add(type(creature))).
change(("Tawnos's Tinkering",1),1,set_size(0,0)).
target(("Tawnos's Tinkering",1),1,1,1,permanent(filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Tawnos's Tinkering",1),1,slot(1),put("+1/+1",2)).
instruction(("Tawnos's Tinkering",1),2,slot(1),untap).
instruction(("Tawnos's Tinkering",1),3,slot(1),might(traits)).
instruction(("Tawnos's Tinkering",1),3,slot(1),might(size)).
instruction(("Tawnos's Tinkering",1),3,slot(1),might(presence)).
instruction(("Tawnos's Tinkering",1),3,slot(1),might(counters)).

card("Tawnos's Wand").
legal("Tawnos's Wand").
mana_value("Tawnos's Wand",4).
printed("Tawnos's Wand",type(artifact)).
printed("Tawnos's Wand",ability(("Tawnos's Wand",1))).
ability(("Tawnos's Wand",1),activated).
tap_cost(("Tawnos's Wand",1)).
targeted(("Tawnos's Wand",1)).
target(("Tawnos's Wand",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Tawnos's Weaponry").
legal("Tawnos's Weaponry").
mana_value("Tawnos's Weaponry",2).
printed("Tawnos's Weaponry",type(artifact)).
printed("Tawnos's Weaponry",ability(("Tawnos's Weaponry",1))).
ability(("Tawnos's Weaponry",1),static).
governs(("Tawnos's Weaponry",1),unread(untapping),filter(self,anything),always).
printed("Tawnos's Weaponry",ability(("Tawnos's Weaponry",2))).
ability(("Tawnos's Weaponry",2),activated).
tap_cost(("Tawnos's Weaponry",2)).
targeted(("Tawnos's Weaponry",2)).
lasting(("Tawnos's Weaponry",2)).
continuous(("Tawnos's Weaponry",2),1,filter(target,anything),always).
change(("Tawnos's Weaponry",2),1,boost(1,1)).
target(("Tawnos's Weaponry",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tawnos's Weaponry",2),1,slot(1),might(size)).
instruction(("Tawnos's Weaponry",2),1,self,might(size)).

card("Tax Bolt").
mana_value("Tax Bolt",1).
cost_symbol("Tax Bolt",1,r).
identity("Tax Bolt",r).
printed("Tax Bolt",type(instant)).
printed("Tax Bolt",color(r)).
printed("Tax Bolt",ability(("Tax Bolt",1))).
ability(("Tax Bolt",1),spell).
targeted(("Tax Bolt",1)).
target(("Tax Bolt",1),1,1,1,any).
instruction(("Tax Bolt",1),1,slot(1),might(damage)).
instruction(("Tax Bolt",1),1,game,might(life)).

card("Tax Collector").
legal("Tax Collector").
printed_size("Tax Collector",2,2).
mana_value("Tax Collector",2).
cost_symbol("Tax Collector",1,w).
identity("Tax Collector",w).
printed("Tax Collector",type(creature)).
printed("Tax Collector",subtype(creature,"Human")).
printed("Tax Collector",subtype(creature,"Advisor")).
printed("Tax Collector",color(w)).
printed("Tax Collector",ability(("Tax Collector",1))).
ability(("Tax Collector",1),triggered).
targeted(("Tax Collector",1)).
lasting(("Tax Collector",1)).
governs(("Tax Collector",1),forbid(all),filter(target,anything),always).
triggers(("Tax Collector",1),enters(filter(self,anything))).
mode_target(("Tax Collector",1),1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Tax Collector",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Tax Collector",1),1,modal).
instruction(("Tax Collector",1),1,slot(1),might(traits)).
instruction(("Tax Collector",1),1,slot(1),might(size)).
instruction(("Tax Collector",1),1,slot(1),might(presence)).
instruction(("Tax Collector",1),1,slot(1),might(counters)).

card("Tax Draw").
mana_value("Tax Draw",4).
cost_symbol("Tax Draw",1,u).
identity("Tax Draw",u).
printed("Tax Draw",type(instant)).
printed("Tax Draw",color(u)).
printed("Tax Draw",ability(("Tax Draw",1))).
ability(("Tax Draw",1),spell).
instruction(("Tax Draw",1),1,game,might(cards)).

card("Tax Hounds").
mana_value("Tax Hounds",3).
cost_symbol("Tax Hounds",1,w).
identity("Tax Hounds",w).
printed("Tax Hounds",type(sorcery)).
printed("Tax Hounds",color(w)).
printed("Tax Hounds",ability(("Tax Hounds",1))).
ability(("Tax Hounds",1),spell).
instruction(("Tax Hounds",1),1,game,might(newcomers)).

card("Tax Keeper").
printed_size("Tax Keeper",1,1).
mana_value("Tax Keeper",2).
cost_symbol("Tax Keeper",1,g).
identity("Tax Keeper",g).
printed("Tax Keeper",type(creature)).
printed("Tax Keeper",subtype(creature,"Elf")).
printed("Tax Keeper",subtype(creature,"Advisor")).
printed("Tax Keeper",color(g)).
printed("Tax Keeper",ability(("Tax Keeper",1))).
ability(("Tax Keeper",1),static).
unmodelled(("Tax Keeper",1),size,filter(self,anything)).

card("Tax Sweeper").
mana_value("Tax Sweeper",3).
cost_symbol("Tax Sweeper",1,b).
identity("Tax Sweeper",b).
printed("Tax Sweeper",type(sorcery)).
printed("Tax Sweeper",color(b)).
printed("Tax Sweeper",ability(("Tax Sweeper",1))).
ability(("Tax Sweeper",1),spell).
lasting(("Tax Sweeper",1)).
unmodelled(("Tax Sweeper",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Tax Sweeper",1),1,all,might(brief(size))).
instruction(("Tax Sweeper",1),1,all,might(presence)).

card("Tax Taker").
printed_size("Tax Taker",1,2).
mana_value("Tax Taker",1).
cost_symbol("Tax Taker",1,w).
identity("Tax Taker",w).
printed("Tax Taker",type(creature)).
printed("Tax Taker",subtype(creature,"Rat")).
printed("Tax Taker",subtype(creature,"Advisor")).
printed("Tax Taker",color(w)).
printed("Tax Taker",ability(("Tax Taker",1))).
ability(("Tax Taker",1),triggered).
may_trigger(("Tax Taker",1),state(unknown)).
instruction(("Tax Taker",1),1,game,might(newcomers)).

card("Taxi Driver").
legal("Taxi Driver").
printed_size("Taxi Driver",3,1).
mana_value("Taxi Driver",2).
cost_symbol("Taxi Driver",1,r).
identity("Taxi Driver",r).
printed("Taxi Driver",type(creature)).
printed("Taxi Driver",subtype(creature,"Human")).
printed("Taxi Driver",subtype(creature,"Pilot")).
printed("Taxi Driver",color(r)).
printed("Taxi Driver",ability(("Taxi Driver",1))).
ability(("Taxi Driver",1),activated).
tap_cost(("Taxi Driver",1)).
targeted(("Taxi Driver",1)).
lasting(("Taxi Driver",1)).
continuous(("Taxi Driver",1),1,filter(target,anything),always).
change(("Taxi Driver",1),1,add(keyword("haste"))).
target(("Taxi Driver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Taxi Driver",1),1,slot(1),grant("haste")).

card("Tayam, Luminous Enigma").
legal("Tayam, Luminous Enigma").
printed_size("Tayam, Luminous Enigma",3,3).
mana_value("Tayam, Luminous Enigma",4).
cost_symbol("Tayam, Luminous Enigma",1,w).
cost_symbol("Tayam, Luminous Enigma",2,b).
cost_symbol("Tayam, Luminous Enigma",3,g).
identity("Tayam, Luminous Enigma",w).
identity("Tayam, Luminous Enigma",b).
identity("Tayam, Luminous Enigma",g).
printed("Tayam, Luminous Enigma",supertype(legendary)).
printed("Tayam, Luminous Enigma",type(creature)).
printed("Tayam, Luminous Enigma",subtype(creature,"Nightmare")).
printed("Tayam, Luminous Enigma",subtype(creature,"Beast")).
printed("Tayam, Luminous Enigma",color(w)).
printed("Tayam, Luminous Enigma",color(b)).
printed("Tayam, Luminous Enigma",color(g)).
printed("Tayam, Luminous Enigma",ability(("Tayam, Luminous Enigma",1))).
ability(("Tayam, Luminous Enigma",1),static).
governs(("Tayam, Luminous Enigma",1),enters_with("vigilance"),filter(except(battlefield(you),self),type(creature)),always).
printed("Tayam, Luminous Enigma",ability(("Tayam, Luminous Enigma",2))).
ability(("Tayam, Luminous Enigma",2),activated).
cost(("Tayam, Luminous Enigma",2),unknown).
instruction(("Tayam, Luminous Enigma",2),1,future,might(anything)).

card("Tazeem").
printed("Tazeem",type(plane)).
printed("Tazeem",subtype(plane,"Zendikar")).
printed("Tazeem",ability(("Tazeem",1))).
ability(("Tazeem",1),static).
printed("Tazeem",ability(("Tazeem",2))).
ability(("Tazeem",2),triggered).

card("Tazeem Raptor").
legal("Tazeem Raptor").
printed_size("Tazeem Raptor",2,2).
mana_value("Tazeem Raptor",3).
cost_symbol("Tazeem Raptor",1,w).
identity("Tazeem Raptor",w).
printed("Tazeem Raptor",type(creature)).
printed("Tazeem Raptor",subtype(creature,"Bird")).
printed("Tazeem Raptor",color(w)).
printed("Tazeem Raptor",keyword("flying")).
printed("Tazeem Raptor",ability(("Tazeem Raptor",1))).
ability(("Tazeem Raptor",1),triggered).
triggers(("Tazeem Raptor",1),enters(filter(self,anything))).
instruction(("Tazeem Raptor",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Tazeem Raptor",1),1,game,might(cards)).

card("Tazeem Roilmage").
legal("Tazeem Roilmage").
printed_size("Tazeem Roilmage",2,1).
mana_value("Tazeem Roilmage",2).
cost_symbol("Tazeem Roilmage",1,u).
identity("Tazeem Roilmage",u).
printed("Tazeem Roilmage",type(creature)).
printed("Tazeem Roilmage",subtype(creature,"Merfolk")).
printed("Tazeem Roilmage",subtype(creature,"Wizard")).
printed("Tazeem Roilmage",color(u)).
printed("Tazeem Roilmage",keyword("kicker")).
printed("Tazeem Roilmage",ability(("Tazeem Roilmage",1))).
ability(("Tazeem Roilmage",1),triggered).
targeted(("Tazeem Roilmage",1)).
triggers(("Tazeem Roilmage",1),enters(filter(self,anything))).
triggers_if(("Tazeem Roilmage",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Tazeem Roilmage",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Tazeem Roilmage",1),1,slot(1),might(presence)).
instruction(("Tazeem Roilmage",1),1,game,might(cards)).

card("Tazri, Beacon of Unity").
legal("Tazri, Beacon of Unity").
printed_size("Tazri, Beacon of Unity",4,6).
mana_value("Tazri, Beacon of Unity",5).
cost_symbol("Tazri, Beacon of Unity",1,w).
identity("Tazri, Beacon of Unity",w).
identity("Tazri, Beacon of Unity",u).
identity("Tazri, Beacon of Unity",b).
identity("Tazri, Beacon of Unity",r).
identity("Tazri, Beacon of Unity",g).
printed("Tazri, Beacon of Unity",supertype(legendary)).
printed("Tazri, Beacon of Unity",type(creature)).
printed("Tazri, Beacon of Unity",subtype(creature,"Human")).
printed("Tazri, Beacon of Unity",subtype(creature,"Warrior")).
printed("Tazri, Beacon of Unity",color(w)).
printed("Tazri, Beacon of Unity",ability(("Tazri, Beacon of Unity",1))).
ability(("Tazri, Beacon of Unity",1),static).
printed("Tazri, Beacon of Unity",ability(("Tazri, Beacon of Unity",2))).
ability(("Tazri, Beacon of Unity",2),activated).
instruction(("Tazri, Beacon of Unity",2),1,all,might(presence)).
instruction(("Tazri, Beacon of Unity",2),1,game,might(cards)).

card("Tazri, Stalwart Survivor").
legal("Tazri, Stalwart Survivor").
printed_size("Tazri, Stalwart Survivor",3,3).
mana_value("Tazri, Stalwart Survivor",3).
cost_symbol("Tazri, Stalwart Survivor",1,w).
identity("Tazri, Stalwart Survivor",w).
identity("Tazri, Stalwart Survivor",u).
identity("Tazri, Stalwart Survivor",b).
identity("Tazri, Stalwart Survivor",r).
identity("Tazri, Stalwart Survivor",g).
printed("Tazri, Stalwart Survivor",supertype(legendary)).
printed("Tazri, Stalwart Survivor",type(creature)).
printed("Tazri, Stalwart Survivor",subtype(creature,"Human")).
printed("Tazri, Stalwart Survivor",subtype(creature,"Warrior")).
printed("Tazri, Stalwart Survivor",color(w)).
printed("Tazri, Stalwart Survivor",ability(("Tazri, Stalwart Survivor",1))).
ability(("Tazri, Stalwart Survivor",1),static).
ability(("Tazri, Stalwart Survivor",3),activated).
tap_cost(("Tazri, Stalwart Survivor",3)).
adds(("Tazri, Stalwart Survivor",3),mana(colors_among(filter(self,anything)),1)).
spending(("Tazri, Stalwart Survivor",3),only_to(activate(type(creature)))).
restriction(("Tazri, Stalwart Survivor",3),only_if(unknown)).
instruction(("Tazri, Stalwart Survivor",3),1,game,might(mana)).
continuous(("Tazri, Stalwart Survivor",1),1,filter(battlefield(you),type(creature)),always).
change(("Tazri, Stalwart Survivor",1),1,add(ability(("Tazri, Stalwart Survivor",3)))).
printed("Tazri, Stalwart Survivor",ability(("Tazri, Stalwart Survivor",2))).
ability(("Tazri, Stalwart Survivor",2),activated).
tap_cost(("Tazri, Stalwart Survivor",2)).
instruction(("Tazri, Stalwart Survivor",2),1,game,might(cards)).
instruction(("Tazri, Stalwart Survivor",2),1,all,might(presence)).

card("T'Chaka, Venerable King").
printed_size("T'Chaka, Venerable King",2,2).
mana_value("T'Chaka, Venerable King",2).
cost_symbol("T'Chaka, Venerable King",1,g).
cost_symbol("T'Chaka, Venerable King",2,w).
identity("T'Chaka, Venerable King",w).
identity("T'Chaka, Venerable King",g).
printed("T'Chaka, Venerable King",supertype(legendary)).
printed("T'Chaka, Venerable King",type(creature)).
printed("T'Chaka, Venerable King",subtype(creature,"Human")).
printed("T'Chaka, Venerable King",subtype(creature,"Noble")).
printed("T'Chaka, Venerable King",subtype(creature,"Hero")).
printed("T'Chaka, Venerable King",color(w)).
printed("T'Chaka, Venerable King",color(g)).
printed("T'Chaka, Venerable King",ability(("T'Chaka, Venerable King",1))).
ability(("T'Chaka, Venerable King",1),triggered).
triggers(("T'Chaka, Venerable King",1),enters(filter(self,anything))).
instruction(("T'Chaka, Venerable King",1),1,game,might(cards)).
printed("T'Chaka, Venerable King",ability(("T'Chaka, Venerable King",2))).
ability(("T'Chaka, Venerable King",2),activated).
cost(("T'Chaka, Venerable King",2),give(exile,1,filter(self,anything))).
restriction(("T'Chaka, Venerable King",2),elsewhere).
restriction(("T'Chaka, Venerable King",2),only_if(exists(filter(only(only(battlefield(you),commander),owned),anything)))).

card("T'Challa, the Black Panther").
printed_size("T'Challa, the Black Panther",2,2).
mana_value("T'Challa, the Black Panther",3).
cost_symbol("T'Challa, the Black Panther",1,g).
cost_symbol("T'Challa, the Black Panther",2,w).
identity("T'Challa, the Black Panther",w).
identity("T'Challa, the Black Panther",g).
printed("T'Challa, the Black Panther",supertype(legendary)).
printed("T'Challa, the Black Panther",type(creature)).
printed("T'Challa, the Black Panther",subtype(creature,"Human")).
printed("T'Challa, the Black Panther",subtype(creature,"Noble")).
printed("T'Challa, the Black Panther",subtype(creature,"Hero")).
printed("T'Challa, the Black Panther",color(w)).
printed("T'Challa, the Black Panther",color(g)).
printed("T'Challa, the Black Panther",ability(("T'Challa, the Black Panther",1))).
ability(("T'Challa, the Black Panther",1),triggered).
triggers(("T'Challa, the Black Panther",1),enters(filter(self,anything))).
instruction(("T'Challa, the Black Panther",1),1,game,might(newcomers)).
printed("T'Challa, the Black Panther",ability(("T'Challa, the Black Panther",2))).
ability(("T'Challa, the Black Panther",2),triggered).
may_trigger(("T'Challa, the Black Panther",2),cast(you,filter(self,anything))).
instruction(("T'Challa, the Black Panther",2),1,self,put("+1/+1",2)).

card("Tchotchke Elemental").
printed_size("Tchotchke Elemental",1,1).
mana_value("Tchotchke Elemental",1).
cost_symbol("Tchotchke Elemental",1,g).
identity("Tchotchke Elemental",g).
printed("Tchotchke Elemental",type(creature)).
printed("Tchotchke Elemental",subtype(creature,"Elemental")).
printed("Tchotchke Elemental",color(g)).
printed("Tchotchke Elemental",ability(("Tchotchke Elemental",1))).
ability(("Tchotchke Elemental",1),triggered).
may_trigger(("Tchotchke Elemental",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Tchotchke Elemental",1),counters).
instruction(("Tchotchke Elemental",1),1,self,put("knickknack",1)).
instruction(("Tchotchke Elemental",1),2,future,might(anything)).
printed("Tchotchke Elemental",ability(("Tchotchke Elemental",2))).
ability(("Tchotchke Elemental",2),static).
continuous(("Tchotchke Elemental",2),1,filter(self,anything),always).
change(("Tchotchke Elemental",2),1,boost(total(counters("knickknack"),filter(self,anything)),total(counters("knickknack"),filter(self,anything)))).

card("TCRI Building").
identity("TCRI Building",u).
identity("TCRI Building",r).
printed("TCRI Building",type(land)).
printed("TCRI Building",ability(("TCRI Building",1))).
ability(("TCRI Building",1),static).
on_entering(("TCRI Building",1)).
instruction(("TCRI Building",1),1,self,tap).
printed("TCRI Building",ability(("TCRI Building",2))).
ability(("TCRI Building",2),triggered).
triggers(("TCRI Building",2),enters(filter(self,anything))).
instruction(("TCRI Building",2),1,players(you),gain_life(1)).
printed("TCRI Building",ability(("TCRI Building",3))).
ability(("TCRI Building",3),activated).
tap_cost(("TCRI Building",3)).
adds(("TCRI Building",3),mana(or(u,r),1)).
instruction(("TCRI Building",3),1,game,might(mana)).

