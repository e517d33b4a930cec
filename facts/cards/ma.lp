% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("M.O.D.O.K.").
printed_size("M.O.D.O.K.",2,2).
mana_value("M.O.D.O.K.",5).
cost_symbol("M.O.D.O.K.",1,b).
cost_symbol("M.O.D.O.K.",2,b).
identity("M.O.D.O.K.",b).
printed("M.O.D.O.K.",supertype(legendary)).
printed("M.O.D.O.K.",type(artifact)).
printed("M.O.D.O.K.",type(creature)).
printed("M.O.D.O.K.",subtype(creature,"Villain")).
printed("M.O.D.O.K.",color(b)).
printed("M.O.D.O.K.",keyword("flying")).
printed("M.O.D.O.K.",keyword("lifelink")).
printed("M.O.D.O.K.",ability(("M.O.D.O.K.",1))).
ability(("M.O.D.O.K.",1),activated).
cost(("M.O.D.O.K.",1),pay("life",3)).
restriction(("M.O.D.O.K.",1),only_if(your_turn)).
instruction(("M.O.D.O.K.",1),1,game,might(cards)).
instruction(("M.O.D.O.K.",1),1,self,might(counters)).
printed("M.O.D.O.K.",ability(("M.O.D.O.K.",2))).
ability(("M.O.D.O.K.",2),static).
continuous(("M.O.D.O.K.",2),1,filter(battlefield(opponents),type(creature)),always).
change(("M.O.D.O.K.",2),1,boost(-1,-1)).
governs(("M.O.D.O.K.",2),unread(shrinking),all,always).

card("M.O.D.O.K., Evil Intellect").
printed_size("M.O.D.O.K., Evil Intellect",3,5).
mana_value("M.O.D.O.K., Evil Intellect",5).
cost_symbol("M.O.D.O.K., Evil Intellect",1,b).
cost_symbol("M.O.D.O.K., Evil Intellect",2,b).
identity("M.O.D.O.K., Evil Intellect",b).
printed("M.O.D.O.K., Evil Intellect",supertype(legendary)).
printed("M.O.D.O.K., Evil Intellect",type(artifact)).
printed("M.O.D.O.K., Evil Intellect",type(creature)).
printed("M.O.D.O.K., Evil Intellect",subtype(creature,"Villain")).
printed("M.O.D.O.K., Evil Intellect",color(b)).
printed("M.O.D.O.K., Evil Intellect",keyword("flying")).
printed("M.O.D.O.K., Evil Intellect",ability(("M.O.D.O.K., Evil Intellect",1))).
ability(("M.O.D.O.K., Evil Intellect",1),triggered).
targeted(("M.O.D.O.K., Evil Intellect",1)).
may_trigger(("M.O.D.O.K., Evil Intellect",1),drawing).
target(("M.O.D.O.K., Evil Intellect",1),1,1,1,player(opponents)).
instruction(("M.O.D.O.K., Evil Intellect",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("M.O.D.O.K., Evil Intellect",1),1,game,might(cards)).

card("Ma Chao, Western Warrior").
legal("Ma Chao, Western Warrior").
printed_size("Ma Chao, Western Warrior",3,3).
mana_value("Ma Chao, Western Warrior",5).
cost_symbol("Ma Chao, Western Warrior",1,r).
cost_symbol("Ma Chao, Western Warrior",2,r).
identity("Ma Chao, Western Warrior",r).
printed("Ma Chao, Western Warrior",supertype(legendary)).
printed("Ma Chao, Western Warrior",type(creature)).
printed("Ma Chao, Western Warrior",subtype(creature,"Human")).
printed("Ma Chao, Western Warrior",subtype(creature,"Soldier")).
printed("Ma Chao, Western Warrior",subtype(creature,"Warrior")).
printed("Ma Chao, Western Warrior",color(r)).
printed("Ma Chao, Western Warrior",keyword("horsemanship")).
printed("Ma Chao, Western Warrior",ability(("Ma Chao, Western Warrior",1))).
ability(("Ma Chao, Western Warrior",1),triggered).

card("Maalfeld Twins").
legal("Maalfeld Twins").
printed_size("Maalfeld Twins",4,4).
mana_value("Maalfeld Twins",6).
cost_symbol("Maalfeld Twins",1,b).
identity("Maalfeld Twins",b).
printed("Maalfeld Twins",type(creature)).
printed("Maalfeld Twins",subtype(creature,"Zombie")).
printed("Maalfeld Twins",color(b)).
printed("Maalfeld Twins",ability(("Maalfeld Twins",1))).
ability(("Maalfeld Twins",1),triggered).
triggers(("Maalfeld Twins",1),dies(filter(self,anything))).
instruction(("Maalfeld Twins",1),1,game,might(newcomers)).

card("Maarika, Brutal Gladiator").
legal("Maarika, Brutal Gladiator").
printed_size("Maarika, Brutal Gladiator",7,4).
mana_value("Maarika, Brutal Gladiator",5).
cost_symbol("Maarika, Brutal Gladiator",1,b).
cost_symbol("Maarika, Brutal Gladiator",2,r).
cost_symbol("Maarika, Brutal Gladiator",3,g).
identity("Maarika, Brutal Gladiator",b).
identity("Maarika, Brutal Gladiator",r).
identity("Maarika, Brutal Gladiator",g).
printed("Maarika, Brutal Gladiator",supertype(legendary)).
printed("Maarika, Brutal Gladiator",type(creature)).
printed("Maarika, Brutal Gladiator",subtype(creature,"Human")).
printed("Maarika, Brutal Gladiator",subtype(creature,"Warrior")).
printed("Maarika, Brutal Gladiator",color(b)).
printed("Maarika, Brutal Gladiator",color(r)).
printed("Maarika, Brutal Gladiator",color(g)).
printed("Maarika, Brutal Gladiator",ability(("Maarika, Brutal Gladiator",1))).
ability(("Maarika, Brutal Gladiator",1),static).
printed("Maarika, Brutal Gladiator",ability(("Maarika, Brutal Gladiator",2))).
ability(("Maarika, Brutal Gladiator",2),static).
continuous(("Maarika, Brutal Gladiator",2),1,filter(self,anything),your_turn).
change(("Maarika, Brutal Gladiator",2),1,add(keyword("indestructible"))).
printed("Maarika, Brutal Gladiator",ability(("Maarika, Brutal Gladiator",3))).
ability(("Maarika, Brutal Gladiator",3),triggered).
may_trigger(("Maarika, Brutal Gladiator",3),damage).
triggers_if(("Maarika, Brutal Gladiator",3),unknown).
instruction(("Maarika, Brutal Gladiator",3),1,all,might(presence)).
instruction(("Maarika, Brutal Gladiator",3),1,game,might(cards)).

card("Mabel, Heir to Cragflame").
legal("Mabel, Heir to Cragflame").
printed_size("Mabel, Heir to Cragflame",3,3).
mana_value("Mabel, Heir to Cragflame",3).
cost_symbol("Mabel, Heir to Cragflame",1,r).
cost_symbol("Mabel, Heir to Cragflame",2,w).
identity("Mabel, Heir to Cragflame",w).
identity("Mabel, Heir to Cragflame",r).
printed("Mabel, Heir to Cragflame",supertype(legendary)).
printed("Mabel, Heir to Cragflame",type(creature)).
printed("Mabel, Heir to Cragflame",subtype(creature,"Mouse")).
printed("Mabel, Heir to Cragflame",subtype(creature,"Soldier")).
printed("Mabel, Heir to Cragflame",color(w)).
printed("Mabel, Heir to Cragflame",color(r)).
printed("Mabel, Heir to Cragflame",ability(("Mabel, Heir to Cragflame",1))).
ability(("Mabel, Heir to Cragflame",1),static).
continuous(("Mabel, Heir to Cragflame",1),1,filter(except(battlefield(you),self),subtype(creature,"Mouse")),always).
change(("Mabel, Heir to Cragflame",1),1,boost(1,1)).
printed("Mabel, Heir to Cragflame",ability(("Mabel, Heir to Cragflame",2))).
ability(("Mabel, Heir to Cragflame",2),triggered).
triggers(("Mabel, Heir to Cragflame",2),enters(filter(self,anything))).
instruction(("Mabel, Heir to Cragflame",2),1,future,might(anything)).

card("Mabel's Mettle").
legal("Mabel's Mettle").
mana_value("Mabel's Mettle",2).
cost_symbol("Mabel's Mettle",1,w).
identity("Mabel's Mettle",w).
printed("Mabel's Mettle",type(instant)).
printed("Mabel's Mettle",color(w)).
printed("Mabel's Mettle",ability(("Mabel's Mettle",1))).
ability(("Mabel's Mettle",1),spell).
targeted(("Mabel's Mettle",1)).
lasting(("Mabel's Mettle",1)).
unmodelled(("Mabel's Mettle",1),size,filter(target,anything)).
target(("Mabel's Mettle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Mabel's Mettle",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mabel's Mettle",1),2,distinct).
instruction(("Mabel's Mettle",1),1,slot(1),boost(2,2)).
instruction(("Mabel's Mettle",1),2,slot(2),boost(1,1)).

card("Macabre Mockery").
legal("Macabre Mockery").
mana_value("Macabre Mockery",4).
cost_symbol("Macabre Mockery",1,b).
cost_symbol("Macabre Mockery",2,r).
identity("Macabre Mockery",b).
identity("Macabre Mockery",r).
printed("Macabre Mockery",type(instant)).
printed("Macabre Mockery",color(b)).
printed("Macabre Mockery",color(r)).
printed("Macabre Mockery",ability(("Macabre Mockery",1))).
ability(("Macabre Mockery",1),spell).
targeted(("Macabre Mockery",1)).
lasting(("Macabre Mockery",1)).
continuous(("Macabre Mockery",1),1,filter(target,anything),always).
change(("Macabre Mockery",1),1,boost(2,0)).
change(("Macabre Mockery",1),1,add(keyword("haste"))).
target(("Macabre Mockery",1),1,1,1,roughly(card(unknown))).
instruction(("Macabre Mockery",1),1,future,might(anything)).

card("Macabre Reconstruction").
legal("Macabre Reconstruction").
mana_value("Macabre Reconstruction",4).
cost_symbol("Macabre Reconstruction",1,b).
identity("Macabre Reconstruction",b).
printed("Macabre Reconstruction",type(sorcery)).
printed("Macabre Reconstruction",color(b)).
printed("Macabre Reconstruction",ability(("Macabre Reconstruction",1))).
ability(("Macabre Reconstruction",1),spell).
targeted(("Macabre Reconstruction",1)).
target(("Macabre Reconstruction",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Macabre Reconstruction",1),1,slot(1),might(presence)).
instruction(("Macabre Reconstruction",1),1,game,might(cards)).

card("Macabre Waltz").
legal("Macabre Waltz").
mana_value("Macabre Waltz",2).
cost_symbol("Macabre Waltz",1,b).
identity("Macabre Waltz",b).
printed("Macabre Waltz",type(sorcery)).
printed("Macabre Waltz",color(b)).
printed("Macabre Waltz",ability(("Macabre Waltz",1))).
ability(("Macabre Waltz",1),spell).
targeted(("Macabre Waltz",1)).
target(("Macabre Waltz",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Macabre Waltz",1),1,slot(1),might(presence)).
instruction(("Macabre Waltz",1),1,game,might(cards)).

card("MacCready, Lamplight Mayor").
legal("MacCready, Lamplight Mayor").
printed_size("MacCready, Lamplight Mayor",1,3).
mana_value("MacCready, Lamplight Mayor",2).
cost_symbol("MacCready, Lamplight Mayor",1,w).
cost_symbol("MacCready, Lamplight Mayor",2,b).
identity("MacCready, Lamplight Mayor",w).
identity("MacCready, Lamplight Mayor",b).
printed("MacCready, Lamplight Mayor",supertype(legendary)).
printed("MacCready, Lamplight Mayor",type(creature)).
printed("MacCready, Lamplight Mayor",subtype(creature,"Human")).
printed("MacCready, Lamplight Mayor",subtype(creature,"Advisor")).
printed("MacCready, Lamplight Mayor",color(w)).
printed("MacCready, Lamplight Mayor",color(b)).
printed("MacCready, Lamplight Mayor",ability(("MacCready, Lamplight Mayor",1))).
ability(("MacCready, Lamplight Mayor",1),triggered).
lasting(("MacCready, Lamplight Mayor",1)).
continuous(("MacCready, Lamplight Mayor",1),1,filter(target,anything),always).
change(("MacCready, Lamplight Mayor",1),1,add(keyword("skulk"))).
printed("MacCready, Lamplight Mayor",ability(("MacCready, Lamplight Mayor",2))).
ability(("MacCready, Lamplight Mayor",2),triggered).

card("Mace of Disruption").
mana_value("Mace of Disruption",2).
cost_symbol("Mace of Disruption",1,w).
identity("Mace of Disruption",w).
printed("Mace of Disruption",type(artifact)).
printed("Mace of Disruption",subtype(artifact,"Equipment")).
printed("Mace of Disruption",color(w)).
printed("Mace of Disruption",keyword("equip")).
printed("Mace of Disruption",ability(("Mace of Disruption",1))).
ability(("Mace of Disruption",1),static).
continuous(("Mace of Disruption",1),1,filter(attached,anything),always).
change(("Mace of Disruption",1),1,boost(0,2)).
change(("Mace of Disruption",1),1,add(keyword("protection from demons"))).
change(("Mace of Disruption",1),1,add(keyword("protection from devils"))).
printed("Mace of Disruption",ability(("Mace of Disruption",2))).
ability(("Mace of Disruption",2),triggered).
lasting(("Mace of Disruption",2)).
unmodelled(("Mace of Disruption",2),size,filter(target,anything)).
printed("Mace of Disruption",ability(("Mace of Disruption",3))).
ability(("Mace of Disruption",3),activated).
targeted(("Mace of Disruption",3)).
target(("Mace of Disruption",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mace of Disruption",3),1,slot(1),attach).
shield(keyword("protection from demons"),protection,filter(self,subtype(creature,"Demon"))).
shield(keyword("protection from devils"),protection,filter(self,subtype(creature,"Devil"))).

card("Mace of the Valiant").
legal("Mace of the Valiant").
mana_value("Mace of the Valiant",3).
cost_symbol("Mace of the Valiant",1,w).
identity("Mace of the Valiant",w).
printed("Mace of the Valiant",type(artifact)).
printed("Mace of the Valiant",subtype(artifact,"Equipment")).
printed("Mace of the Valiant",color(w)).
printed("Mace of the Valiant",keyword("equip")).
printed("Mace of the Valiant",ability(("Mace of the Valiant",1))).
ability(("Mace of the Valiant",1),static).
continuous(("Mace of the Valiant",1),1,filter(attached,anything),always).
change(("Mace of the Valiant",1),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).
change(("Mace of the Valiant",1),1,add(keyword("vigilance"))).
printed("Mace of the Valiant",ability(("Mace of the Valiant",2))).
ability(("Mace of the Valiant",2),triggered).
triggers(("Mace of the Valiant",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Mace of the Valiant",2),1,self,put("charge",1)).
printed("Mace of the Valiant",ability(("Mace of the Valiant",3))).
ability(("Mace of the Valiant",3),activated).
targeted(("Mace of the Valiant",3)).
target(("Mace of the Valiant",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mace of the Valiant",3),1,slot(1),attach).

card("Macetail Hystrodon").
legal("Macetail Hystrodon").
printed_size("Macetail Hystrodon",4,4).
mana_value("Macetail Hystrodon",7).
cost_symbol("Macetail Hystrodon",1,r).
identity("Macetail Hystrodon",r).
printed("Macetail Hystrodon",type(creature)).
printed("Macetail Hystrodon",subtype(creature,"Beast")).
printed("Macetail Hystrodon",color(r)).
printed("Macetail Hystrodon",keyword("first strike")).
printed("Macetail Hystrodon",keyword("haste")).
printed("Macetail Hystrodon",keyword("cycling")).
printed("Macetail Hystrodon",ability(("Macetail Hystrodon",1))).
ability(("Macetail Hystrodon",1),activated).
cost(("Macetail Hystrodon",1),give(discard,1,filter(self,anything))).
restriction(("Macetail Hystrodon",1),elsewhere).

card("MACH-1, Swooping Scoundrel").
printed_size("MACH-1, Swooping Scoundrel",1,3).
mana_value("MACH-1, Swooping Scoundrel",2).
cost_symbol("MACH-1, Swooping Scoundrel",1,b).
identity("MACH-1, Swooping Scoundrel",b).
printed("MACH-1, Swooping Scoundrel",supertype(legendary)).
printed("MACH-1, Swooping Scoundrel",type(artifact)).
printed("MACH-1, Swooping Scoundrel",type(creature)).
printed("MACH-1, Swooping Scoundrel",subtype(creature,"Human")).
printed("MACH-1, Swooping Scoundrel",subtype(creature,"Villain")).
printed("MACH-1, Swooping Scoundrel",color(b)).
printed("MACH-1, Swooping Scoundrel",keyword("flying")).
printed("MACH-1, Swooping Scoundrel",ability(("MACH-1, Swooping Scoundrel",1))).
ability(("MACH-1, Swooping Scoundrel",1),triggered).
may_trigger(("MACH-1, Swooping Scoundrel",1),enters(filter(self,anything))).
may_trigger(("MACH-1, Swooping Scoundrel",1),life).
instruction(("MACH-1, Swooping Scoundrel",1),1,game,might(cards)).

card("Machinate").
legal("Machinate").
mana_value("Machinate",3).
cost_symbol("Machinate",1,u).
cost_symbol("Machinate",2,u).
identity("Machinate",u).
printed("Machinate",type(instant)).
printed("Machinate",color(u)).
printed("Machinate",ability(("Machinate",1))).
ability(("Machinate",1),spell).
instruction(("Machinate",1),1,game,might(cards)).

card("Machine God's Effigy").
legal("Machine God's Effigy").
mana_value("Machine God's Effigy",4).
identity("Machine God's Effigy",u).
printed("Machine God's Effigy",type(artifact)).
printed("Machine God's Effigy",ability(("Machine God's Effigy",1))).
ability(("Machine God's Effigy",1),static).
on_entering(("Machine God's Effigy",1)).
enters_as_copy(("Machine God's Effigy",1),filter(battlefield(everyone),type(creature))).
copy_exception("Machine God's Effigy",clear(types)).
copy_exception("Machine God's Effigy",add(type(artifact))).
ability(("Machine God's Effigy",3),activated).
tap_cost(("Machine God's Effigy",3)).
adds(("Machine God's Effigy",3),mana(u,1)).
instruction(("Machine God's Effigy",3),1,game,might(mana)).
copy_exception("Machine God's Effigy",add(ability(("Machine God's Effigy",3)))).
printed("Machine God's Effigy",ability(("Machine God's Effigy",2))).
ability(("Machine God's Effigy",2),activated).
tap_cost(("Machine God's Effigy",2)).
adds(("Machine God's Effigy",2),mana(u,1)).
instruction(("Machine God's Effigy",2),1,game,might(mana)).

card("Machine Man, Model X-51").
printed_size("Machine Man, Model X-51",2,3).
mana_value("Machine Man, Model X-51",4).
printed("Machine Man, Model X-51",supertype(legendary)).
printed("Machine Man, Model X-51",type(artifact)).
printed("Machine Man, Model X-51",type(creature)).
printed("Machine Man, Model X-51",subtype(creature,"Robot")).
printed("Machine Man, Model X-51",subtype(creature,"Hero")).
printed("Machine Man, Model X-51",ability(("Machine Man, Model X-51",1))).
ability(("Machine Man, Model X-51",1),triggered).
lasting(("Machine Man, Model X-51",1)).
continuous(("Machine Man, Model X-51",1),1,filter(target,anything),always).
change(("Machine Man, Model X-51",1),1,add(keyword("flying"))).
triggers(("Machine Man, Model X-51",1),cast(you,filter(self,non(type(creature))))).
instruction(("Machine Man, Model X-51",1),1,self,might(counters)).
instruction(("Machine Man, Model X-51",1),1,all,might(counters)).
instruction(("Machine Man, Model X-51",1),1,self,might(brief(traits))).
instruction(("Machine Man, Model X-51",1),1,all,might(brief(traits))).

card("Machine Over Matter").
legal("Machine Over Matter").
mana_value("Machine Over Matter",2).
cost_symbol("Machine Over Matter",1,u).
identity("Machine Over Matter",u).
printed("Machine Over Matter",type(instant)).
printed("Machine Over Matter",color(u)).
printed("Machine Over Matter",ability(("Machine Over Matter",1))).
ability(("Machine Over Matter",1),spell).
targeted(("Machine Over Matter",1)).
target(("Machine Over Matter",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Machine Over Matter",1),1,slot(1),move(bounce)).

card("Machinesmith Automaton").
printed_size("Machinesmith Automaton",2,2).
mana_value("Machinesmith Automaton",3).
cost_symbol("Machinesmith Automaton",1,r).
identity("Machinesmith Automaton",r).
printed("Machinesmith Automaton",type(artifact)).
printed("Machinesmith Automaton",type(creature)).
printed("Machinesmith Automaton",subtype(creature,"Robot")).
printed("Machinesmith Automaton",subtype(creature,"Villain")).
printed("Machinesmith Automaton",color(r)).
printed("Machinesmith Automaton",keyword("trample")).
printed("Machinesmith Automaton",ability(("Machinesmith Automaton",1))).
ability(("Machinesmith Automaton",1),triggered).
triggers(("Machinesmith Automaton",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Machinesmith Automaton",1),1,self,put("+1/+1",1)).

card("Machinist's Arsenal").
legal("Machinist's Arsenal").
mana_value("Machinist's Arsenal",5).
cost_symbol("Machinist's Arsenal",1,w).
identity("Machinist's Arsenal",w).
printed("Machinist's Arsenal",type(artifact)).
printed("Machinist's Arsenal",subtype(artifact,"Equipment")).
printed("Machinist's Arsenal",color(w)).
printed("Machinist's Arsenal",keyword("job select")).
printed("Machinist's Arsenal",keyword("equip")).
printed("Machinist's Arsenal",ability(("Machinist's Arsenal",1))).
ability(("Machinist's Arsenal",1),static).
continuous(("Machinist's Arsenal",1),1,filter(attached,anything),always).
change(("Machinist's Arsenal",1),1,boost(product(2,count(filter(battlefield(you),type(artifact)))),product(2,count(filter(battlefield(you),type(artifact)))))).
change(("Machinist's Arsenal",1),1,add(subtype(creature,"Artificer"))).
printed("Machinist's Arsenal",ability(("Machinist's Arsenal",2))).
ability(("Machinist's Arsenal",2),activated).
targeted(("Machinist's Arsenal",2)).
target(("Machinist's Arsenal",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Machinist's Arsenal",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Machinist's Dismissal").
mana_value("Machinist's Dismissal",5).
cost_symbol("Machinist's Dismissal",1,u).
identity("Machinist's Dismissal",u).
printed("Machinist's Dismissal",type(instant)).
printed("Machinist's Dismissal",color(u)).
printed("Machinist's Dismissal",ability(("Machinist's Dismissal",1))).
ability(("Machinist's Dismissal",1),spell).
targeted(("Machinist's Dismissal",1)).
target(("Machinist's Dismissal",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Machinist's Dismissal",1),1,slot(1),cancel).

card("Mad Auntie").
legal("Mad Auntie").
printed_size("Mad Auntie",2,2).
mana_value("Mad Auntie",3).
cost_symbol("Mad Auntie",1,b).
identity("Mad Auntie",b).
printed("Mad Auntie",type(creature)).
printed("Mad Auntie",subtype(creature,"Goblin")).
printed("Mad Auntie",subtype(creature,"Shaman")).
printed("Mad Auntie",color(b)).
printed("Mad Auntie",ability(("Mad Auntie",1))).
ability(("Mad Auntie",1),static).
continuous(("Mad Auntie",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Goblin"),type(creature))),always).
change(("Mad Auntie",1),1,boost(1,1)).
printed("Mad Auntie",ability(("Mad Auntie",2))).
ability(("Mad Auntie",2),activated).
tap_cost(("Mad Auntie",2)).
targeted(("Mad Auntie",2)).
target(("Mad Auntie",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Goblin")))).
target_limit(("Mad Auntie",2),1,not_source).
instruction(("Mad Auntie",2),1,slot(1),might(shield)).

card("Mad Dog").
legal("Mad Dog").
printed_size("Mad Dog",2,2).
mana_value("Mad Dog",2).
cost_symbol("Mad Dog",1,r).
identity("Mad Dog",r).
printed("Mad Dog",type(creature)).
printed("Mad Dog",subtype(creature,"Dog")).
printed("Mad Dog",color(r)).
printed("Mad Dog",ability(("Mad Dog",1))).
ability(("Mad Dog",1),triggered).
may_trigger(("Mad Dog",1),turn_ends(you)).
triggers_if(("Mad Dog",1),unknown).
instruction(("Mad Dog",1),1,self,move(sacrifice)).

card("Mad Labs").
printed("Mad Labs",type(phenomenon)).
printed("Mad Labs",ability(("Mad Labs",1))).
ability(("Mad Labs",1),triggered).
printed("Mad Labs",ability(("Mad Labs",2))).
ability(("Mad Labs",2),static).
unmodelled(("Mad Labs",2),type(creature),filter(battlefield(everyone),anything)).
unmodelled(("Mad Labs",2),size,filter(battlefield(everyone),anything)).
governs(("Mad Labs",2),unread(entering_counters),all,always).

card("Mad Prophet").
legal("Mad Prophet").
printed_size("Mad Prophet",2,2).
mana_value("Mad Prophet",4).
cost_symbol("Mad Prophet",1,r).
identity("Mad Prophet",r).
printed("Mad Prophet",type(creature)).
printed("Mad Prophet",subtype(creature,"Human")).
printed("Mad Prophet",subtype(creature,"Shaman")).
printed("Mad Prophet",color(r)).
printed("Mad Prophet",keyword("haste")).
printed("Mad Prophet",ability(("Mad Prophet",1))).
ability(("Mad Prophet",1),activated).
tap_cost(("Mad Prophet",1)).
cost(("Mad Prophet",1),give(discard,1,filter(hand(you),anything))).
instruction(("Mad Prophet",1),1,game,draw).

card("Mad Ratter").
legal("Mad Ratter").
printed_size("Mad Ratter",1,2).
mana_value("Mad Ratter",4).
cost_symbol("Mad Ratter",1,r).
identity("Mad Ratter",r).
printed("Mad Ratter",type(creature)).
printed("Mad Ratter",subtype(creature,"Goblin")).
printed("Mad Ratter",color(r)).
printed("Mad Ratter",ability(("Mad Ratter",1))).
ability(("Mad Ratter",1),triggered).
may_trigger(("Mad Ratter",1),drawing).
instruction(("Mad Ratter",1),1,game,might(newcomers)).

card("Mad Science Fair Project").
mana_value("Mad Science Fair Project",3).
printed("Mad Science Fair Project",type(artifact)).
printed("Mad Science Fair Project",ability(("Mad Science Fair Project",1))).
ability(("Mad Science Fair Project",1),activated).
tap_cost(("Mad Science Fair Project",1)).
targeted(("Mad Science Fair Project",1)).
unmodelled(("Mad Science Fair Project",1),mana,filter(self,anything)).
target(("Mad Science Fair Project",1),1,1,1,player(everyone)).
instruction(("Mad Science Fair Project",1),1,game,might(mana)).
receiver(("Mad Science Fair Project",1),any_player).

card("Madame Hydra").
printed_size("Madame Hydra",2,3).
mana_value("Madame Hydra",4).
cost_symbol("Madame Hydra",1,b).
cost_symbol("Madame Hydra",2,r).
identity("Madame Hydra",b).
identity("Madame Hydra",r).
printed("Madame Hydra",supertype(legendary)).
printed("Madame Hydra",type(creature)).
printed("Madame Hydra",subtype(creature,"Human")).
printed("Madame Hydra",subtype(creature,"Villain")).
printed("Madame Hydra",color(b)).
printed("Madame Hydra",color(r)).
printed("Madame Hydra",ability(("Madame Hydra",1))).
ability(("Madame Hydra",1),triggered).
triggers(("Madame Hydra",1),cast(you,filter(self,subtype(creature,"Villain")))).
instruction(("Madame Hydra",1),1,game,might(newcomers)).

card("Madame Hydra, Reanimated").
printed_size("Madame Hydra, Reanimated",2,2).
mana_value("Madame Hydra, Reanimated",4).
cost_symbol("Madame Hydra, Reanimated",1,b).
identity("Madame Hydra, Reanimated",b).
printed("Madame Hydra, Reanimated",supertype(legendary)).
printed("Madame Hydra, Reanimated",type(creature)).
printed("Madame Hydra, Reanimated",subtype(creature,"Human")).
printed("Madame Hydra, Reanimated",subtype(creature,"Horror")).
printed("Madame Hydra, Reanimated",subtype(creature,"Villain")).
printed("Madame Hydra, Reanimated",color(b)).
printed("Madame Hydra, Reanimated",keyword("menace")).
printed("Madame Hydra, Reanimated",ability(("Madame Hydra, Reanimated",1))).
ability(("Madame Hydra, Reanimated",1),static).
continuous(("Madame Hydra, Reanimated",1),1,filter(self,anything),always).
change(("Madame Hydra, Reanimated",1),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Madame Hydra, Reanimated",ability(("Madame Hydra, Reanimated",2))).
ability(("Madame Hydra, Reanimated",2),triggered).
triggers(("Madame Hydra, Reanimated",2),enters(filter(self,anything))).
instruction(("Madame Hydra, Reanimated",2),1,game,might(cards)).

card("Madame Masque").
printed_size("Madame Masque",3,2).
mana_value("Madame Masque",5).
cost_symbol("Madame Masque",1,b).
identity("Madame Masque",b).
printed("Madame Masque",supertype(legendary)).
printed("Madame Masque",type(creature)).
printed("Madame Masque",subtype(creature,"Human")).
printed("Madame Masque",subtype(creature,"Villain")).
printed("Madame Masque",color(b)).
printed("Madame Masque",ability(("Madame Masque",1))).
ability(("Madame Masque",1),triggered).
triggers(("Madame Masque",1),enters(filter(self,anything))).
instruction(("Madame Masque",1),1,game,might(cards)).
instruction(("Madame Masque",1),1,self,might(counters)).
printed("Madame Masque",ability(("Madame Masque",2))).
ability(("Madame Masque",2),triggered).
may_trigger(("Madame Masque",2),drawing).
instruction(("Madame Masque",2),1,game,might(newcomers)).

card("Madame Null, Power Broker").
printed_size("Madame Null, Power Broker",1,3).
mana_value("Madame Null, Power Broker",3).
cost_symbol("Madame Null, Power Broker",1,b).
identity("Madame Null, Power Broker",b).
printed("Madame Null, Power Broker",supertype(legendary)).
printed("Madame Null, Power Broker",type(creature)).
printed("Madame Null, Power Broker",subtype(creature,"Demon")).
printed("Madame Null, Power Broker",subtype(creature,"Advisor")).
printed("Madame Null, Power Broker",color(b)).
printed("Madame Null, Power Broker",keyword("deathtouch")).
printed("Madame Null, Power Broker",ability(("Madame Null, Power Broker",1))).
ability(("Madame Null, Power Broker",1),triggered).
triggers(("Madame Null, Power Broker",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Madame Null, Power Broker",1),1,game,might(life)).
instruction(("Madame Null, Power Broker",1),1,subject,might(counters)).

card("Madame Vastra").
legal("Madame Vastra").
printed_size("Madame Vastra",3,3).
mana_value("Madame Vastra",4).
cost_symbol("Madame Vastra",1,g).
cost_symbol("Madame Vastra",2,u).
identity("Madame Vastra",u).
identity("Madame Vastra",g).
printed("Madame Vastra",supertype(legendary)).
printed("Madame Vastra",type(creature)).
printed("Madame Vastra",subtype(creature,"Lizard")).
printed("Madame Vastra",subtype(creature,"Detective")).
printed("Madame Vastra",color(u)).
printed("Madame Vastra",color(g)).
printed("Madame Vastra",keyword("partner")).
printed("Madame Vastra",ability(("Madame Vastra",1))).
ability(("Madame Vastra",1),static).
printed("Madame Vastra",ability(("Madame Vastra",2))).
ability(("Madame Vastra",2),triggered).
may_trigger(("Madame Vastra",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Madame Vastra",2),damage).
instruction(("Madame Vastra",2),1,game,might(newcomers)).

card("Madame Web, Clairvoyant").
legal("Madame Web, Clairvoyant").
printed_size("Madame Web, Clairvoyant",4,4).
mana_value("Madame Web, Clairvoyant",6).
cost_symbol("Madame Web, Clairvoyant",1,u).
cost_symbol("Madame Web, Clairvoyant",2,u).
identity("Madame Web, Clairvoyant",u).
printed("Madame Web, Clairvoyant",supertype(legendary)).
printed("Madame Web, Clairvoyant",type(creature)).
printed("Madame Web, Clairvoyant",subtype(creature,"Mutant")).
printed("Madame Web, Clairvoyant",subtype(creature,"Advisor")).
printed("Madame Web, Clairvoyant",color(u)).
printed("Madame Web, Clairvoyant",ability(("Madame Web, Clairvoyant",1))).
ability(("Madame Web, Clairvoyant",1),static).
printed("Madame Web, Clairvoyant",ability(("Madame Web, Clairvoyant",2))).
ability(("Madame Web, Clairvoyant",2),static).
printed("Madame Web, Clairvoyant",ability(("Madame Web, Clairvoyant",3))).
ability(("Madame Web, Clairvoyant",3),triggered).

card("Madblind Mountain").
legal("Madblind Mountain").
identity("Madblind Mountain",r).
printed("Madblind Mountain",type(land)).
printed("Madblind Mountain",subtype(land,"Mountain")).
printed("Madblind Mountain",ability(("Madblind Mountain",1))).
ability(("Madblind Mountain",1),static).
on_entering(("Madblind Mountain",1)).
instruction(("Madblind Mountain",1),1,self,tap).
printed("Madblind Mountain",ability(("Madblind Mountain",2))).
ability(("Madblind Mountain",2),activated).
tap_cost(("Madblind Mountain",2)).
restriction(("Madblind Mountain",2),only_if(at_least(count(filter(battlefield(you),color(r))),2))).
instruction(("Madblind Mountain",2),1,game,might(cards)).

card("Madcap Experiment").
legal("Madcap Experiment").
mana_value("Madcap Experiment",4).
cost_symbol("Madcap Experiment",1,r).
identity("Madcap Experiment",r).
printed("Madcap Experiment",type(sorcery)).
printed("Madcap Experiment",color(r)).
printed("Madcap Experiment",ability(("Madcap Experiment",1))).
ability(("Madcap Experiment",1),spell).
instruction(("Madcap Experiment",1),1,future,might(anything)).

card("Madcap Skills").
legal("Madcap Skills").
mana_value("Madcap Skills",2).
cost_symbol("Madcap Skills",1,r).
identity("Madcap Skills",r).
printed("Madcap Skills",type(enchantment)).
printed("Madcap Skills",subtype(enchantment,"Aura")).
printed("Madcap Skills",color(r)).
printed("Madcap Skills",keyword("enchant")).
printed("Madcap Skills",ability(("Madcap Skills",1))).
ability(("Madcap Skills",1),static).
enchants(("Madcap Skills",1)).
target(("Madcap Skills",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Madcap Skills",ability(("Madcap Skills",2))).
ability(("Madcap Skills",2),static).
continuous(("Madcap Skills",2),1,filter(attached,anything),always).
change(("Madcap Skills",2),1,boost(3,0)).
change(("Madcap Skills",2),1,add(keyword("menace"))).

card("Maddened Oread").
token_card("Maddened Oread").
printed_size("Maddened Oread",4,2).
printed("Maddened Oread",type(enchantment)).
printed("Maddened Oread",type(creature)).
printed("Maddened Oread",subtype(creature,"Nymph")).
printed("Maddened Oread",subtype(creature,"Reveler")).
printed("Maddened Oread",ability(("Maddened Oread",1))).
ability(("Maddened Oread",1),static).
printed("Maddened Oread",ability(("Maddened Oread",2))).
ability(("Maddened Oread",2),triggered).
triggers(("Maddened Oread",2),leaves(filter(self,anything))).
instruction(("Maddened Oread",2),1,players(everyone),gain_life(3)).

card("Maddening Cacophony").
legal("Maddening Cacophony").
mana_value("Maddening Cacophony",2).
cost_symbol("Maddening Cacophony",1,u).
identity("Maddening Cacophony",u).
printed("Maddening Cacophony",type(sorcery)).
printed("Maddening Cacophony",color(u)).
printed("Maddening Cacophony",keyword("kicker")).
printed("Maddening Cacophony",ability(("Maddening Cacophony",1))).
ability(("Maddening Cacophony",1),spell).
instruction(("Maddening Cacophony",1),1,game,might(cards)).

card("Maddening Hex").
legal("Maddening Hex").
mana_value("Maddening Hex",3).
cost_symbol("Maddening Hex",1,r).
cost_symbol("Maddening Hex",2,r).
identity("Maddening Hex",r).
printed("Maddening Hex",type(enchantment)).
printed("Maddening Hex",subtype(enchantment,"Aura")).
printed("Maddening Hex",subtype(enchantment,"Curse")).
printed("Maddening Hex",color(r)).
printed("Maddening Hex",keyword("enchant")).
printed("Maddening Hex",ability(("Maddening Hex",1))).
ability(("Maddening Hex",1),static).
enchants(("Maddening Hex",1)).
target(("Maddening Hex",1),1,1,1,player(everyone)).
printed("Maddening Hex",ability(("Maddening Hex",2))).
ability(("Maddening Hex",2),triggered).
may_trigger(("Maddening Hex",2),cast(everyone,filter(self,anything))).
instruction(("Maddening Hex",2),1,self,might(damage)).
instruction(("Maddening Hex",2),1,game,might(life)).
instruction(("Maddening Hex",2),1,all,might(traits)).
instruction(("Maddening Hex",2),1,all,might(size)).
instruction(("Maddening Hex",2),1,all,might(presence)).

card("Maddening Imp").
legal("Maddening Imp").
printed_size("Maddening Imp",1,1).
mana_value("Maddening Imp",3).
cost_symbol("Maddening Imp",1,b).
identity("Maddening Imp",b).
printed("Maddening Imp",type(creature)).
printed("Maddening Imp",subtype(creature,"Imp")).
printed("Maddening Imp",color(b)).
printed("Maddening Imp",keyword("flying")).
printed("Maddening Imp",ability(("Maddening Imp",1))).
ability(("Maddening Imp",1),activated).
tap_cost(("Maddening Imp",1)).
restriction(("Maddening Imp",1),only_if(non(your_turn))).
instruction(("Maddening Imp",1),1,future,might(presence)).
instruction(("Maddening Imp",1),1,game,might(cards)).

card("Maddening Wind").
legal("Maddening Wind").
mana_value("Maddening Wind",3).
cost_symbol("Maddening Wind",1,g).
identity("Maddening Wind",g).
printed("Maddening Wind",type(enchantment)).
printed("Maddening Wind",subtype(enchantment,"Aura")).
printed("Maddening Wind",color(g)).
printed("Maddening Wind",keyword("enchant")).
printed("Maddening Wind",keyword("cumulative upkeep")).
printed("Maddening Wind",ability(("Maddening Wind",1))).
ability(("Maddening Wind",1),static).
enchants(("Maddening Wind",1)).
target(("Maddening Wind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Maddening Wind",ability(("Maddening Wind",2))).
ability(("Maddening Wind",2),triggered).
may_trigger(("Maddening Wind",2),turn_begins(everyone)).
instruction(("Maddening Wind",2),1,self,might(damage)).
instruction(("Maddening Wind",2),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Madlands").
identity("Madlands",b).
identity("Madlands",r).
printed("Madlands",type(land)).
printed("Madlands",keyword("madness")).
printed("Madlands",ability(("Madlands",1))).
ability(("Madlands",1),static).
on_entering(("Madlands",1)).
instruction(("Madlands",1),1,self,tap).
printed("Madlands",ability(("Madlands",2))).
ability(("Madlands",2),activated).
tap_cost(("Madlands",2)).
adds(("Madlands",2),mana(or(b,r),1)).
instruction(("Madlands",2),1,game,might(mana)).

card("Madrush Cyclops").
legal("Madrush Cyclops").
printed_size("Madrush Cyclops",3,4).
mana_value("Madrush Cyclops",4).
cost_symbol("Madrush Cyclops",1,b).
cost_symbol("Madrush Cyclops",2,r).
cost_symbol("Madrush Cyclops",3,g).
identity("Madrush Cyclops",b).
identity("Madrush Cyclops",r).
identity("Madrush Cyclops",g).
printed("Madrush Cyclops",type(creature)).
printed("Madrush Cyclops",subtype(creature,"Cyclops")).
printed("Madrush Cyclops",subtype(creature,"Warrior")).
printed("Madrush Cyclops",color(b)).
printed("Madrush Cyclops",color(r)).
printed("Madrush Cyclops",color(g)).
printed("Madrush Cyclops",ability(("Madrush Cyclops",1))).
ability(("Madrush Cyclops",1),static).
continuous(("Madrush Cyclops",1),1,filter(battlefield(you),type(creature)),always).
change(("Madrush Cyclops",1),1,add(keyword("haste"))).

card("Maelstrom Archangel").
legal("Maelstrom Archangel").
printed_size("Maelstrom Archangel",5,5).
mana_value("Maelstrom Archangel",5).
cost_symbol("Maelstrom Archangel",1,w).
cost_symbol("Maelstrom Archangel",2,u).
cost_symbol("Maelstrom Archangel",3,b).
cost_symbol("Maelstrom Archangel",4,r).
cost_symbol("Maelstrom Archangel",5,g).
identity("Maelstrom Archangel",w).
identity("Maelstrom Archangel",u).
identity("Maelstrom Archangel",b).
identity("Maelstrom Archangel",r).
identity("Maelstrom Archangel",g).
printed("Maelstrom Archangel",type(creature)).
printed("Maelstrom Archangel",subtype(creature,"Angel")).
printed("Maelstrom Archangel",color(w)).
printed("Maelstrom Archangel",color(u)).
printed("Maelstrom Archangel",color(b)).
printed("Maelstrom Archangel",color(r)).
printed("Maelstrom Archangel",color(g)).
printed("Maelstrom Archangel",keyword("flying")).
printed("Maelstrom Archangel",ability(("Maelstrom Archangel",1))).
ability(("Maelstrom Archangel",1),triggered).

card("Maelstrom Archangel Avatar").
printed("Maelstrom Archangel Avatar",type(vanguard)).
printed("Maelstrom Archangel Avatar",ability(("Maelstrom Archangel Avatar",1))).
ability(("Maelstrom Archangel Avatar",1),triggered).

card("Maelstrom Artisan").
printed_size("Maelstrom Artisan",3,2).
mana_value("Maelstrom Artisan",3).
cost_symbol("Maelstrom Artisan",1,r).
cost_symbol("Maelstrom Artisan",2,r).
identity("Maelstrom Artisan",r).
printed("Maelstrom Artisan",type(creature)).
printed("Maelstrom Artisan",subtype(creature,"Minotaur")).
printed("Maelstrom Artisan",subtype(creature,"Sorcerer")).
printed("Maelstrom Artisan",color(r)).
printed("Maelstrom Artisan",keyword("haste")).
printed("Maelstrom Artisan",ability(("Maelstrom Artisan",1))).
ability(("Maelstrom Artisan",1),static).
face_of("Maelstrom Artisan","Maelstrom Artisan // Rocket Volley",1).

card("Maelstrom Colossus").
legal("Maelstrom Colossus").
printed_size("Maelstrom Colossus",7,7).
mana_value("Maelstrom Colossus",8).
printed("Maelstrom Colossus",type(artifact)).
printed("Maelstrom Colossus",type(creature)).
printed("Maelstrom Colossus",subtype(creature,"Golem")).
printed("Maelstrom Colossus",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Maelstrom Djinn").
legal("Maelstrom Djinn").
printed_size("Maelstrom Djinn",5,6).
mana_value("Maelstrom Djinn",8).
cost_symbol("Maelstrom Djinn",1,u).
identity("Maelstrom Djinn",u).
printed("Maelstrom Djinn",type(creature)).
printed("Maelstrom Djinn",subtype(creature,"Djinn")).
printed("Maelstrom Djinn",color(u)).
printed("Maelstrom Djinn",keyword("flying")).
printed("Maelstrom Djinn",keyword("morph")).
printed("Maelstrom Djinn",ability(("Maelstrom Djinn",1))).
ability(("Maelstrom Djinn",1),triggered).
lasting(("Maelstrom Djinn",1)).
continuous(("Maelstrom Djinn",1),1,filter(target,anything),always).
change(("Maelstrom Djinn",1),1,add(keyword("vanishing"))).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).

card("Maelstrom Muse").
legal("Maelstrom Muse").
printed_size("Maelstrom Muse",2,4).
mana_value("Maelstrom Muse",4).
cost_symbol("Maelstrom Muse",1,u).
cost_symbol("Maelstrom Muse",2,u).
cost_symbol("Maelstrom Muse",2,r).
cost_symbol("Maelstrom Muse",3,r).
identity("Maelstrom Muse",u).
identity("Maelstrom Muse",r).
printed("Maelstrom Muse",type(creature)).
printed("Maelstrom Muse",subtype(creature,"Djinn")).
printed("Maelstrom Muse",subtype(creature,"Wizard")).
printed("Maelstrom Muse",color(u)).
printed("Maelstrom Muse",color(r)).
printed("Maelstrom Muse",keyword("flying")).
printed("Maelstrom Muse",ability(("Maelstrom Muse",1))).
ability(("Maelstrom Muse",1),triggered).

card("Maelstrom Nexus").
legal("Maelstrom Nexus").
mana_value("Maelstrom Nexus",5).
cost_symbol("Maelstrom Nexus",1,w).
cost_symbol("Maelstrom Nexus",2,u).
cost_symbol("Maelstrom Nexus",3,b).
cost_symbol("Maelstrom Nexus",4,r).
cost_symbol("Maelstrom Nexus",5,g).
identity("Maelstrom Nexus",w).
identity("Maelstrom Nexus",u).
identity("Maelstrom Nexus",b).
identity("Maelstrom Nexus",r).
identity("Maelstrom Nexus",g).
printed("Maelstrom Nexus",type(enchantment)).
printed("Maelstrom Nexus",color(w)).
printed("Maelstrom Nexus",color(u)).
printed("Maelstrom Nexus",color(b)).
printed("Maelstrom Nexus",color(r)).
printed("Maelstrom Nexus",color(g)).
printed("Maelstrom Nexus",ability(("Maelstrom Nexus",1))).
ability(("Maelstrom Nexus",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Maelstrom of the Spirit Dragon").
legal("Maelstrom of the Spirit Dragon").
printed("Maelstrom of the Spirit Dragon",type(land)).
printed("Maelstrom of the Spirit Dragon",ability(("Maelstrom of the Spirit Dragon",1))).
ability(("Maelstrom of the Spirit Dragon",1),activated).
tap_cost(("Maelstrom of the Spirit Dragon",1)).
adds(("Maelstrom of the Spirit Dragon",1),mana(c,1)).
instruction(("Maelstrom of the Spirit Dragon",1),1,game,might(mana)).
printed("Maelstrom of the Spirit Dragon",ability(("Maelstrom of the Spirit Dragon",2))).
ability(("Maelstrom of the Spirit Dragon",2),activated).
tap_cost(("Maelstrom of the Spirit Dragon",2)).
adds(("Maelstrom of the Spirit Dragon",2),mana(any_color,1)).
spending(("Maelstrom of the Spirit Dragon",2),only_to(cast(either(subtype(creature,"Dragon"),subtype(instant,"Omen"))))).
instruction(("Maelstrom of the Spirit Dragon",2),1,game,might(mana)).
printed("Maelstrom of the Spirit Dragon",ability(("Maelstrom of the Spirit Dragon",3))).
ability(("Maelstrom of the Spirit Dragon",3),activated).
tap_cost(("Maelstrom of the Spirit Dragon",3)).
cost(("Maelstrom of the Spirit Dragon",3),give(sacrifice,1,filter(self,anything))).
instruction(("Maelstrom of the Spirit Dragon",3),1,game,might(cards)).

card("Maelstrom Pulse").
legal("Maelstrom Pulse").
mana_value("Maelstrom Pulse",3).
cost_symbol("Maelstrom Pulse",1,b).
cost_symbol("Maelstrom Pulse",2,g).
identity("Maelstrom Pulse",b).
identity("Maelstrom Pulse",g).
printed("Maelstrom Pulse",type(sorcery)).
printed("Maelstrom Pulse",color(b)).
printed("Maelstrom Pulse",color(g)).
printed("Maelstrom Pulse",ability(("Maelstrom Pulse",1))).
ability(("Maelstrom Pulse",1),spell).
targeted(("Maelstrom Pulse",1)).
target(("Maelstrom Pulse",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Maelstrom Pulse",1),1,all,might(presence)).
instruction(("Maelstrom Pulse",1),1,game,might(cards)).

card("Maelstrom Wanderer").
legal("Maelstrom Wanderer").
printed_size("Maelstrom Wanderer",7,5).
mana_value("Maelstrom Wanderer",8).
cost_symbol("Maelstrom Wanderer",1,g).
cost_symbol("Maelstrom Wanderer",2,u).
cost_symbol("Maelstrom Wanderer",3,r).
identity("Maelstrom Wanderer",u).
identity("Maelstrom Wanderer",r).
identity("Maelstrom Wanderer",g).
printed("Maelstrom Wanderer",supertype(legendary)).
printed("Maelstrom Wanderer",type(creature)).
printed("Maelstrom Wanderer",subtype(creature,"Elemental")).
printed("Maelstrom Wanderer",color(u)).
printed("Maelstrom Wanderer",color(r)).
printed("Maelstrom Wanderer",color(g)).
printed("Maelstrom Wanderer",keyword("cascade")).
printed("Maelstrom Wanderer",ability(("Maelstrom Wanderer",1))).
ability(("Maelstrom Wanderer",1),static).
continuous(("Maelstrom Wanderer",1),1,filter(battlefield(you),type(creature)),always).
change(("Maelstrom Wanderer",1),1,add(keyword("haste"))).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Maester Seymour").
legal("Maester Seymour").
printed_size("Maester Seymour",1,3).
mana_value("Maester Seymour",3).
cost_symbol("Maester Seymour",1,g).
identity("Maester Seymour",g).
printed("Maester Seymour",supertype(legendary)).
printed("Maester Seymour",type(creature)).
printed("Maester Seymour",subtype(creature,"Human")).
printed("Maester Seymour",subtype(creature,"Elf")).
printed("Maester Seymour",subtype(creature,"Cleric")).
printed("Maester Seymour",color(g)).
printed("Maester Seymour",ability(("Maester Seymour",1))).
ability(("Maester Seymour",1),triggered).
targeted(("Maester Seymour",1)).
may_trigger(("Maester Seymour",1),turn_ends(you)).
target(("Maester Seymour",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Maester Seymour",1),1,not_source).
instruction(("Maester Seymour",1),1,slot(1),might(counters)).
printed("Maester Seymour",ability(("Maester Seymour",2))).
ability(("Maester Seymour",2),activated).
instruction(("Maester Seymour",2),1,self,might(traits)).
instruction(("Maester Seymour",2),1,self,might(size)).
instruction(("Maester Seymour",2),1,self,might(presence)).
instruction(("Maester Seymour",2),1,self,might(counters)).

card("Maestros Ascendancy").
legal("Maestros Ascendancy").
mana_value("Maestros Ascendancy",3).
cost_symbol("Maestros Ascendancy",1,u).
cost_symbol("Maestros Ascendancy",2,b).
cost_symbol("Maestros Ascendancy",3,r).
identity("Maestros Ascendancy",u).
identity("Maestros Ascendancy",b).
identity("Maestros Ascendancy",r).
printed("Maestros Ascendancy",type(enchantment)).
printed("Maestros Ascendancy",color(u)).
printed("Maestros Ascendancy",color(b)).
printed("Maestros Ascendancy",color(r)).
printed("Maestros Ascendancy",ability(("Maestros Ascendancy",1))).
ability(("Maestros Ascendancy",1),static).
governs(("Maestros Ascendancy",1),unread(leaving),all,always).

card("Maestros Charm").
legal("Maestros Charm").
mana_value("Maestros Charm",3).
cost_symbol("Maestros Charm",1,u).
cost_symbol("Maestros Charm",2,b).
cost_symbol("Maestros Charm",3,r).
identity("Maestros Charm",u).
identity("Maestros Charm",b).
identity("Maestros Charm",r).
printed("Maestros Charm",type(instant)).
printed("Maestros Charm",color(u)).
printed("Maestros Charm",color(b)).
printed("Maestros Charm",color(r)).
printed("Maestros Charm",ability(("Maestros Charm",1))).
ability(("Maestros Charm",1),spell).
targeted(("Maestros Charm",1)).
mode_target(("Maestros Charm",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Maestros Charm",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Maestros Charm",1),1,modal).
instruction(("Maestros Charm",1),1,game,might(cards)).
instruction(("Maestros Charm",1),1,game,might(life)).
instruction(("Maestros Charm",1),1,slot(1),might(damage)).

card("Maestros Confluence").
legal("Maestros Confluence").
mana_value("Maestros Confluence",6).
cost_symbol("Maestros Confluence",1,u).
cost_symbol("Maestros Confluence",2,b).
cost_symbol("Maestros Confluence",3,r).
identity("Maestros Confluence",u).
identity("Maestros Confluence",b).
identity("Maestros Confluence",r).
printed("Maestros Confluence",type(sorcery)).
printed("Maestros Confluence",color(u)).
printed("Maestros Confluence",color(b)).
printed("Maestros Confluence",color(r)).
printed("Maestros Confluence",ability(("Maestros Confluence",1))).
ability(("Maestros Confluence",1),spell).
targeted(("Maestros Confluence",1)).
lasting(("Maestros Confluence",1)).
continuous(("Maestros Confluence",1),1,filter(target,anything),always).
change(("Maestros Confluence",1),1,boost(-3,-3)).
target(("Maestros Confluence",1),1,0,many,card(filter(graveyard(you),either(both(both(at_least(color_count,1),non(at_least(color_count,2))),type(instant)),both(both(at_least(color_count,1),non(at_least(color_count,2))),type(sorcery)))))).
target(("Maestros Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Maestros Confluence",1),1,0,many,unknown).
target_limit(("Maestros Confluence",1),1,uncounted).
instruction(("Maestros Confluence",1),1,slot(1),might(presence)).
instruction(("Maestros Confluence",1),1,game,might(cards)).
instruction(("Maestros Confluence",1),1,slot(1),might(brief(size))).

card("Maestros Diabolist").
legal("Maestros Diabolist").
printed_size("Maestros Diabolist",1,4).
mana_value("Maestros Diabolist",3).
cost_symbol("Maestros Diabolist",1,u).
cost_symbol("Maestros Diabolist",2,b).
cost_symbol("Maestros Diabolist",3,r).
identity("Maestros Diabolist",u).
identity("Maestros Diabolist",b).
identity("Maestros Diabolist",r).
printed("Maestros Diabolist",type(creature)).
printed("Maestros Diabolist",subtype(creature,"Vampire")).
printed("Maestros Diabolist",subtype(creature,"Warrior")).
printed("Maestros Diabolist",color(u)).
printed("Maestros Diabolist",color(b)).
printed("Maestros Diabolist",color(r)).
printed("Maestros Diabolist",keyword("deathtouch")).
printed("Maestros Diabolist",keyword("haste")).
printed("Maestros Diabolist",ability(("Maestros Diabolist",1))).
ability(("Maestros Diabolist",1),triggered).

card("Maestro's Gift").
mana_value("Maestro's Gift",5).
cost_symbol("Maestro's Gift",1,u).
cost_symbol("Maestro's Gift",2,r).
identity("Maestro's Gift",u).
identity("Maestro's Gift",r).
printed("Maestro's Gift",type(sorcery)).
printed("Maestro's Gift",color(u)).
printed("Maestro's Gift",color(r)).
unreadable("Maestro's Gift").
printed("Maestro's Gift",ability(("Maestro's Gift",1))).
ability(("Maestro's Gift",1),static).
unmodelled(("Maestro's Gift",1),mana,filter(self,anything)).
unmodelled(("Maestro's Gift",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Maestro's Gift",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Maestro's Gift",1)).
face_of("Maestro's Gift","Inspired Skypainter // Maestro's Gift",2).

card("Maestros Initiate").
legal("Maestros Initiate").
printed_size("Maestros Initiate",3,1).
mana_value("Maestros Initiate",3).
cost_symbol("Maestros Initiate",1,b).
identity("Maestros Initiate",u).
identity("Maestros Initiate",b).
identity("Maestros Initiate",r).
printed("Maestros Initiate",type(creature)).
printed("Maestros Initiate",subtype(creature,"Human")).
printed("Maestros Initiate",subtype(creature,"Citizen")).
printed("Maestros Initiate",color(b)).
printed("Maestros Initiate",ability(("Maestros Initiate",1))).
ability(("Maestros Initiate",1),activated).
cost(("Maestros Initiate",1),give(exile,1,filter(self,anything))).
restriction(("Maestros Initiate",1),elsewhere).

card("Maestros Theater").
legal("Maestros Theater").
printed("Maestros Theater",type(land)).
printed("Maestros Theater",ability(("Maestros Theater",1))).
ability(("Maestros Theater",1),triggered).
triggers(("Maestros Theater",1),enters(filter(self,anything))).
instruction(("Maestros Theater",1),1,self,move(sacrifice)).
instruction(("Maestros Theater",1),2,future,might(anything)).

card("Maestros' Totally Safe Hideout").
identity("Maestros' Totally Safe Hideout",u).
identity("Maestros' Totally Safe Hideout",b).
identity("Maestros' Totally Safe Hideout",r).
printed("Maestros' Totally Safe Hideout",type(land)).
printed("Maestros' Totally Safe Hideout",ability(("Maestros' Totally Safe Hideout",1))).
ability(("Maestros' Totally Safe Hideout",1),static).
on_entering(("Maestros' Totally Safe Hideout",1)).
instruction(("Maestros' Totally Safe Hideout",1),1,self,might(size)).
instruction(("Maestros' Totally Safe Hideout",1),1,all,might(presence)).
instruction(("Maestros' Totally Safe Hideout",1),1,game,might(cards)).
guard(("Maestros' Totally Safe Hideout",1),2,only_if(unknown)).
printed("Maestros' Totally Safe Hideout",ability(("Maestros' Totally Safe Hideout",2))).
ability(("Maestros' Totally Safe Hideout",2),static).
on_entering(("Maestros' Totally Safe Hideout",2)).
instruction(("Maestros' Totally Safe Hideout",2),1,self,tap).
printed("Maestros' Totally Safe Hideout",ability(("Maestros' Totally Safe Hideout",3))).
ability(("Maestros' Totally Safe Hideout",3),activated).
tap_cost(("Maestros' Totally Safe Hideout",3)).
adds(("Maestros' Totally Safe Hideout",3),mana(or(or(u,b),r),1)).
instruction(("Maestros' Totally Safe Hideout",3),1,game,might(mana)).

card("Maeve, Insidious Singer").
legal("Maeve, Insidious Singer").
printed_size("Maeve, Insidious Singer",3,4).
mana_value("Maeve, Insidious Singer",4).
cost_symbol("Maeve, Insidious Singer",1,u).
cost_symbol("Maeve, Insidious Singer",2,u).
identity("Maeve, Insidious Singer",u).
printed("Maeve, Insidious Singer",supertype(legendary)).
printed("Maeve, Insidious Singer",type(creature)).
printed("Maeve, Insidious Singer",subtype(creature,"Siren")).
printed("Maeve, Insidious Singer",color(u)).
printed("Maeve, Insidious Singer",ability(("Maeve, Insidious Singer",1))).
ability(("Maeve, Insidious Singer",1),activated).
targeted(("Maeve, Insidious Singer",1)).
target(("Maeve, Insidious Singer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Maeve, Insidious Singer",1),1,game,might(cards)).

card("Maeve, Wearer of Many Hats").
printed_size("Maeve, Wearer of Many Hats",1,1).
mana_value("Maeve, Wearer of Many Hats",3).
cost_symbol("Maeve, Wearer of Many Hats",1,g).
cost_symbol("Maeve, Wearer of Many Hats",2,w).
identity("Maeve, Wearer of Many Hats",w).
identity("Maeve, Wearer of Many Hats",g).
printed("Maeve, Wearer of Many Hats",supertype(legendary)).
printed("Maeve, Wearer of Many Hats",type(creature)).
printed("Maeve, Wearer of Many Hats",subtype(creature,"Human")).
printed("Maeve, Wearer of Many Hats",subtype(creature,"Peasant")).
printed("Maeve, Wearer of Many Hats",color(w)).
printed("Maeve, Wearer of Many Hats",color(g)).
printed("Maeve, Wearer of Many Hats",ability(("Maeve, Wearer of Many Hats",1))).
ability(("Maeve, Wearer of Many Hats",1),static).
printed("Maeve, Wearer of Many Hats",ability(("Maeve, Wearer of Many Hats",2))).
ability(("Maeve, Wearer of Many Hats",2),static).
continuous(("Maeve, Wearer of Many Hats",2),1,filter(self,anything),always).
change(("Maeve, Wearer of Many Hats",2),1,boost(count(filter(attachments,subtype(enchantment,"Role"))),count(filter(attachments,subtype(enchantment,"Role"))))).
printed("Maeve, Wearer of Many Hats",ability(("Maeve, Wearer of Many Hats",3))).
ability(("Maeve, Wearer of Many Hats",3),triggered).
may_trigger(("Maeve, Wearer of Many Hats",3),state(unknown)).
instruction(("Maeve, Wearer of Many Hats",3),1,game,draw).

card("Maga, Traitor to Mortals").
legal("Maga, Traitor to Mortals").
printed_size("Maga, Traitor to Mortals",0,0).
mana_value("Maga, Traitor to Mortals",3).
cost_symbol("Maga, Traitor to Mortals",1,b).
cost_symbol("Maga, Traitor to Mortals",2,b).
cost_symbol("Maga, Traitor to Mortals",3,b).
identity("Maga, Traitor to Mortals",b).
printed("Maga, Traitor to Mortals",supertype(legendary)).
printed("Maga, Traitor to Mortals",type(creature)).
printed("Maga, Traitor to Mortals",subtype(creature,"Human")).
printed("Maga, Traitor to Mortals",subtype(creature,"Wizard")).
printed("Maga, Traitor to Mortals",color(b)).
printed("Maga, Traitor to Mortals",ability(("Maga, Traitor to Mortals",1))).
ability(("Maga, Traitor to Mortals",1),static).
on_entering(("Maga, Traitor to Mortals",1)).
instruction(("Maga, Traitor to Mortals",1),1,self,put("+1/+1",x)).
printed("Maga, Traitor to Mortals",ability(("Maga, Traitor to Mortals",2))).
ability(("Maga, Traitor to Mortals",2),triggered).
targeted(("Maga, Traitor to Mortals",2)).
triggers(("Maga, Traitor to Mortals",2),enters(filter(self,anything))).
target(("Maga, Traitor to Mortals",2),1,1,1,player(everyone)).
instruction(("Maga, Traitor to Mortals",2),1,game,might(life)).
x_symbols("Maga, Traitor to Mortals",1).
frail("Maga, Traitor to Mortals").

card("Magar of the Magic Strings").
legal("Magar of the Magic Strings").
printed_size("Magar of the Magic Strings",3,3).
mana_value("Magar of the Magic Strings",3).
cost_symbol("Magar of the Magic Strings",1,b).
cost_symbol("Magar of the Magic Strings",2,r).
identity("Magar of the Magic Strings",b).
identity("Magar of the Magic Strings",r).
printed("Magar of the Magic Strings",supertype(legendary)).
printed("Magar of the Magic Strings",type(creature)).
printed("Magar of the Magic Strings",subtype(creature,"Minotaur")).
printed("Magar of the Magic Strings",subtype(creature,"Performer")).
printed("Magar of the Magic Strings",color(b)).
printed("Magar of the Magic Strings",color(r)).
printed("Magar of the Magic Strings",ability(("Magar of the Magic Strings",1))).
ability(("Magar of the Magic Strings",1),activated).
targeted(("Magar of the Magic Strings",1)).
lasting(("Magar of the Magic Strings",1)).
ability(("Magar of the Magic Strings",2),triggered).
ability(("Magar of the Magic Strings",3),static).
governs(("Magar of the Magic Strings",3),unread(leaving),filter(self,anything),always).
continuous(("Magar of the Magic Strings",1),1,filter(target,anything),always).
change(("Magar of the Magic Strings",1),1,clear(types)).
change(("Magar of the Magic Strings",1),1,add(type(creature))).
change(("Magar of the Magic Strings",1),1,set_size(3,3)).
change(("Magar of the Magic Strings",1),1,add(ability(("Magar of the Magic Strings",2)))).
change(("Magar of the Magic Strings",1),1,add(ability(("Magar of the Magic Strings",3)))).
target(("Magar of the Magic Strings",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Magar of the Magic Strings",1),1,future,might(anything)).

card("Magda, Brazen Outlaw").
legal("Magda, Brazen Outlaw").
printed_size("Magda, Brazen Outlaw",2,1).
mana_value("Magda, Brazen Outlaw",2).
cost_symbol("Magda, Brazen Outlaw",1,r).
identity("Magda, Brazen Outlaw",r).
printed("Magda, Brazen Outlaw",supertype(legendary)).
printed("Magda, Brazen Outlaw",type(creature)).
printed("Magda, Brazen Outlaw",subtype(creature,"Dwarf")).
printed("Magda, Brazen Outlaw",subtype(creature,"Berserker")).
printed("Magda, Brazen Outlaw",color(r)).
printed("Magda, Brazen Outlaw",ability(("Magda, Brazen Outlaw",1))).
ability(("Magda, Brazen Outlaw",1),static).
continuous(("Magda, Brazen Outlaw",1),1,filter(except(battlefield(you),self),subtype(creature,"Dwarf")),always).
change(("Magda, Brazen Outlaw",1),1,boost(1,0)).
printed("Magda, Brazen Outlaw",ability(("Magda, Brazen Outlaw",2))).
ability(("Magda, Brazen Outlaw",2),triggered).
triggers(("Magda, Brazen Outlaw",2),taps(filter(battlefield(you),subtype(creature,"Dwarf")))).
instruction(("Magda, Brazen Outlaw",2),1,game,might(newcomers)).
other_trigger(("Magda, Brazen Outlaw",2),filter(battlefield(you),subtype(creature,"Dwarf")),always,becomes_tapped).
trigger_effect(("Magda, Brazen Outlaw",2),1,other).
printed("Magda, Brazen Outlaw",ability(("Magda, Brazen Outlaw",3))).
ability(("Magda, Brazen Outlaw",3),activated).
cost(("Magda, Brazen Outlaw",3),give(sacrifice,5,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Magda, Brazen Outlaw",3),1,future,might(anything)).

card("Magda, the Hoardmaster").
legal("Magda, the Hoardmaster").
printed_size("Magda, the Hoardmaster",2,2).
mana_value("Magda, the Hoardmaster",2).
cost_symbol("Magda, the Hoardmaster",1,r).
identity("Magda, the Hoardmaster",r).
printed("Magda, the Hoardmaster",supertype(legendary)).
printed("Magda, the Hoardmaster",type(creature)).
printed("Magda, the Hoardmaster",subtype(creature,"Dwarf")).
printed("Magda, the Hoardmaster",subtype(creature,"Berserker")).
printed("Magda, the Hoardmaster",color(r)).
printed("Magda, the Hoardmaster",ability(("Magda, the Hoardmaster",1))).
ability(("Magda, the Hoardmaster",1),triggered).
may_trigger(("Magda, the Hoardmaster",1),targeted).
instruction(("Magda, the Hoardmaster",1),1,game,might(newcomers)).
printed("Magda, the Hoardmaster",ability(("Magda, the Hoardmaster",2))).
ability(("Magda, the Hoardmaster",2),activated).
cost(("Magda, the Hoardmaster",2),give(sacrifice,3,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Magda, the Hoardmaster",2),1,game,might(newcomers)).

card("Mage Duel").
legal("Mage Duel").
mana_value("Mage Duel",3).
cost_symbol("Mage Duel",1,g).
identity("Mage Duel",g).
printed("Mage Duel",type(sorcery)).
printed("Mage Duel",color(g)).
printed("Mage Duel",ability(("Mage Duel",1))).
ability(("Mage Duel",1),spell).
targeted(("Mage Duel",1)).
lasting(("Mage Duel",1)).
unmodelled(("Mage Duel",1),size,filter(target,anything)).
target(("Mage Duel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Mage Duel",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mage Duel",1),1,slot(1),boost(1,2)).
instruction(("Mage Duel",1),2,slot(2),might(presence)).
instruction(("Mage Duel",1),2,slot(1),might(presence)).
instruction(("Mage Duel",1),2,game,might(cards)).

card("Mage Hunter").
legal("Mage Hunter").
printed_size("Mage Hunter",3,4).
mana_value("Mage Hunter",4).
cost_symbol("Mage Hunter",1,b).
identity("Mage Hunter",b).
printed("Mage Hunter",type(creature)).
printed("Mage Hunter",subtype(creature,"Horror")).
printed("Mage Hunter",color(b)).
printed("Mage Hunter",ability(("Mage Hunter",1))).
ability(("Mage Hunter",1),triggered).
triggers(("Mage Hunter",1),cast(opponents,filter(self,either(type(instant),type(sorcery))))).
triggers(("Mage Hunter",1),copied(opponents,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mage Hunter",1),1,game,might(life)).

card("Mage Hunters' Onslaught").
legal("Mage Hunters' Onslaught").
mana_value("Mage Hunters' Onslaught",4).
cost_symbol("Mage Hunters' Onslaught",1,b).
cost_symbol("Mage Hunters' Onslaught",2,b).
identity("Mage Hunters' Onslaught",b).
printed("Mage Hunters' Onslaught",type(sorcery)).
printed("Mage Hunters' Onslaught",color(b)).
printed("Mage Hunters' Onslaught",ability(("Mage Hunters' Onslaught",1))).
ability(("Mage Hunters' Onslaught",1),spell).
targeted(("Mage Hunters' Onslaught",1)).
target(("Mage Hunters' Onslaught",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Mage Hunters' Onslaught",1),1,slot(1),move(destroy)).
instruction(("Mage Hunters' Onslaught",1),2,game,might(life)).

card("Mage il-Vec").
legal("Mage il-Vec").
printed_size("Mage il-Vec",2,2).
mana_value("Mage il-Vec",3).
cost_symbol("Mage il-Vec",1,r).
identity("Mage il-Vec",r).
printed("Mage il-Vec",type(creature)).
printed("Mage il-Vec",subtype(creature,"Human")).
printed("Mage il-Vec",subtype(creature,"Wizard")).
printed("Mage il-Vec",color(r)).
printed("Mage il-Vec",ability(("Mage il-Vec",1))).
ability(("Mage il-Vec",1),activated).
tap_cost(("Mage il-Vec",1)).
targeted(("Mage il-Vec",1)).
cost(("Mage il-Vec",1),give(discard,1,filter(hand(you),anything))).
target(("Mage il-Vec",1),1,1,1,any).
instruction(("Mage il-Vec",1),1,slot(1),damage(1)).

card("Mage-Ring Bully").
legal("Mage-Ring Bully").
printed_size("Mage-Ring Bully",2,2).
mana_value("Mage-Ring Bully",2).
cost_symbol("Mage-Ring Bully",1,r).
identity("Mage-Ring Bully",r).
printed("Mage-Ring Bully",type(creature)).
printed("Mage-Ring Bully",subtype(creature,"Human")).
printed("Mage-Ring Bully",subtype(creature,"Warrior")).
printed("Mage-Ring Bully",color(r)).
printed("Mage-Ring Bully",keyword("prowess")).
printed("Mage-Ring Bully",ability(("Mage-Ring Bully",1))).
ability(("Mage-Ring Bully",1),static).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Mage-Ring Network").
legal("Mage-Ring Network").
printed("Mage-Ring Network",type(land)).
printed("Mage-Ring Network",ability(("Mage-Ring Network",1))).
ability(("Mage-Ring Network",1),activated).
tap_cost(("Mage-Ring Network",1)).
adds(("Mage-Ring Network",1),mana(c,1)).
instruction(("Mage-Ring Network",1),1,game,might(mana)).
printed("Mage-Ring Network",ability(("Mage-Ring Network",2))).
ability(("Mage-Ring Network",2),activated).
tap_cost(("Mage-Ring Network",2)).
instruction(("Mage-Ring Network",2),1,self,put("storage",1)).
printed("Mage-Ring Network",ability(("Mage-Ring Network",3))).
ability(("Mage-Ring Network",3),activated).
tap_cost(("Mage-Ring Network",3)).
adds(("Mage-Ring Network",3),mana(c,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Mage-Ring Network",3),x).
cost(("Mage-Ring Network",3),remove("storage",x)).
instruction(("Mage-Ring Network",3),1,game,might(mana)).

card("Mage-Ring Responder").
legal("Mage-Ring Responder").
printed_size("Mage-Ring Responder",7,7).
mana_value("Mage-Ring Responder",7).
printed("Mage-Ring Responder",type(artifact)).
printed("Mage-Ring Responder",type(creature)).
printed("Mage-Ring Responder",subtype(creature,"Golem")).
printed("Mage-Ring Responder",ability(("Mage-Ring Responder",1))).
ability(("Mage-Ring Responder",1),static).
governs(("Mage-Ring Responder",1),stays_tapped,filter(self,anything),always).
printed("Mage-Ring Responder",ability(("Mage-Ring Responder",2))).
ability(("Mage-Ring Responder",2),activated).
instruction(("Mage-Ring Responder",2),1,self,untap).
printed("Mage-Ring Responder",ability(("Mage-Ring Responder",3))).
ability(("Mage-Ring Responder",3),triggered).
targeted(("Mage-Ring Responder",3)).

card("Mage Siege").
legal("Mage Siege").
identity("Mage Siege",r).
printed("Mage Siege",type(instant)).
printed("Mage Siege",subtype(instant,"Adventure")).
printed("Mage Siege",ability(("Mage Siege",1))).
ability(("Mage Siege",1),spell).
instruction(("Mage Siege",1),1,future,might(anything)).
printed("Mage Siege",ability(("Mage Siege",2))).
ability(("Mage Siege",2),static).
unmodelled(("Mage Siege",2),colors,filter(self,anything)).
face_of("Mage Siege","Lindblum, Industrial Regency // Mage Siege",2).

card("Mage Slayer").
legal("Mage Slayer").
mana_value("Mage Slayer",3).
cost_symbol("Mage Slayer",1,r).
cost_symbol("Mage Slayer",2,g).
identity("Mage Slayer",r).
identity("Mage Slayer",g).
printed("Mage Slayer",type(artifact)).
printed("Mage Slayer",subtype(artifact,"Equipment")).
printed("Mage Slayer",color(r)).
printed("Mage Slayer",color(g)).
printed("Mage Slayer",keyword("equip")).
printed("Mage Slayer",ability(("Mage Slayer",1))).
ability(("Mage Slayer",1),triggered).
printed("Mage Slayer",ability(("Mage Slayer",2))).
ability(("Mage Slayer",2),activated).
targeted(("Mage Slayer",2)).
target(("Mage Slayer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mage Slayer",2),1,slot(1),attach).

card("Mage Tower Referee").
printed_size("Mage Tower Referee",2,1).
mana_value("Mage Tower Referee",2).
printed("Mage Tower Referee",type(artifact)).
printed("Mage Tower Referee",type(creature)).
printed("Mage Tower Referee",subtype(creature,"Construct")).
printed("Mage Tower Referee",ability(("Mage Tower Referee",1))).
ability(("Mage Tower Referee",1),triggered).
triggers(("Mage Tower Referee",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Mage Tower Referee",1),1,self,put("+1/+1",1)).

card("Magebane Armor").
legal("Magebane Armor").
mana_value("Magebane Armor",3).
printed("Magebane Armor",type(artifact)).
printed("Magebane Armor",subtype(artifact,"Equipment")).
printed("Magebane Armor",keyword("equip")).
printed("Magebane Armor",ability(("Magebane Armor",1))).
ability(("Magebane Armor",1),static).
continuous(("Magebane Armor",1),1,filter(attached,anything),always).
change(("Magebane Armor",1),1,boost(2,4)).
change(("Magebane Armor",1),1,remove(keyword("flying"))).
printed("Magebane Armor",ability(("Magebane Armor",2))).
ability(("Magebane Armor",2),static).
governs(("Magebane Armor",2),unread(damage),filter(attached,anything),always).
printed("Magebane Armor",ability(("Magebane Armor",3))).
ability(("Magebane Armor",3),activated).
targeted(("Magebane Armor",3)).
target(("Magebane Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Magebane Armor",3),1,slot(1),attach).

card("Magebane Lizard").
legal("Magebane Lizard").
printed_size("Magebane Lizard",1,4).
mana_value("Magebane Lizard",2).
cost_symbol("Magebane Lizard",1,r).
identity("Magebane Lizard",r).
printed("Magebane Lizard",type(creature)).
printed("Magebane Lizard",subtype(creature,"Lizard")).
printed("Magebane Lizard",color(r)).
printed("Magebane Lizard",ability(("Magebane Lizard",1))).
ability(("Magebane Lizard",1),triggered).
triggers(("Magebane Lizard",1),cast(everyone,filter(self,non(type(creature))))).
instruction(("Magebane Lizard",1),1,self,might(damage)).
instruction(("Magebane Lizard",1),1,game,might(life)).

card("Magefire Wings").
legal("Magefire Wings").
mana_value("Magefire Wings",2).
cost_symbol("Magefire Wings",1,u).
cost_symbol("Magefire Wings",2,r).
identity("Magefire Wings",u).
identity("Magefire Wings",r).
printed("Magefire Wings",type(enchantment)).
printed("Magefire Wings",subtype(enchantment,"Aura")).
printed("Magefire Wings",color(u)).
printed("Magefire Wings",color(r)).
printed("Magefire Wings",keyword("enchant")).
printed("Magefire Wings",ability(("Magefire Wings",1))).
ability(("Magefire Wings",1),static).
enchants(("Magefire Wings",1)).
target(("Magefire Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Magefire Wings",ability(("Magefire Wings",2))).
ability(("Magefire Wings",2),static).
continuous(("Magefire Wings",2),1,filter(attached,anything),always).
change(("Magefire Wings",2),1,boost(2,0)).
change(("Magefire Wings",2),1,add(keyword("flying"))).

card("Mage's Attendant").
legal("Mage's Attendant").
printed_size("Mage's Attendant",3,2).
mana_value("Mage's Attendant",3).
cost_symbol("Mage's Attendant",1,w).
identity("Mage's Attendant",w).
printed("Mage's Attendant",type(creature)).
printed("Mage's Attendant",subtype(creature,"Cat")).
printed("Mage's Attendant",subtype(creature,"Rogue")).
printed("Mage's Attendant",color(w)).
printed("Mage's Attendant",ability(("Mage's Attendant",1))).
ability(("Mage's Attendant",1),triggered).
triggers(("Mage's Attendant",1),enters(filter(self,anything))).
instruction(("Mage's Attendant",1),1,game,might(newcomers)).

card("Mages' Contest").
legal("Mages' Contest").
mana_value("Mages' Contest",3).
cost_symbol("Mages' Contest",1,r).
cost_symbol("Mages' Contest",2,r).
identity("Mages' Contest",r).
printed("Mages' Contest",type(instant)).
printed("Mages' Contest",color(r)).
printed("Mages' Contest",ability(("Mages' Contest",1))).
ability(("Mages' Contest",1),spell).
targeted(("Mages' Contest",1)).
target(("Mages' Contest",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mages' Contest",1),1,future,might(anything)).

card("Mage's Guile").
legal("Mage's Guile").
mana_value("Mage's Guile",2).
cost_symbol("Mage's Guile",1,u).
identity("Mage's Guile",u).
printed("Mage's Guile",type(instant)).
printed("Mage's Guile",color(u)).
printed("Mage's Guile",keyword("cycling")).
printed("Mage's Guile",ability(("Mage's Guile",1))).
ability(("Mage's Guile",1),spell).
targeted(("Mage's Guile",1)).
lasting(("Mage's Guile",1)).
continuous(("Mage's Guile",1),1,filter(target,anything),always).
change(("Mage's Guile",1),1,add(keyword("shroud"))).
target(("Mage's Guile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mage's Guile",1),1,slot(1),grant("shroud")).
printed("Mage's Guile",ability(("Mage's Guile",2))).
ability(("Mage's Guile",2),activated).
cost(("Mage's Guile",2),give(discard,1,filter(self,anything))).
restriction(("Mage's Guile",2),elsewhere).

card("Mageta the Lion").
legal("Mageta the Lion").
printed_size("Mageta the Lion",3,3).
mana_value("Mageta the Lion",5).
cost_symbol("Mageta the Lion",1,w).
cost_symbol("Mageta the Lion",2,w).
identity("Mageta the Lion",w).
printed("Mageta the Lion",supertype(legendary)).
printed("Mageta the Lion",type(creature)).
printed("Mageta the Lion",subtype(creature,"Human")).
printed("Mageta the Lion",subtype(creature,"Spellshaper")).
printed("Mageta the Lion",color(w)).
printed("Mageta the Lion",ability(("Mageta the Lion",1))).
ability(("Mageta the Lion",1),activated).
tap_cost(("Mageta the Lion",1)).
cost(("Mageta the Lion",1),give(discard,2,filter(hand(you),anything))).
instruction(("Mageta the Lion",1),1,all,might(presence)).
instruction(("Mageta the Lion",1),1,game,might(cards)).

card("Mageta's Boon").
legal("Mageta's Boon").
mana_value("Mageta's Boon",2).
cost_symbol("Mageta's Boon",1,w).
identity("Mageta's Boon",w).
printed("Mageta's Boon",type(enchantment)).
printed("Mageta's Boon",subtype(enchantment,"Aura")).
printed("Mageta's Boon",color(w)).
printed("Mageta's Boon",keyword("flash")).
printed("Mageta's Boon",keyword("enchant")).
printed("Mageta's Boon",ability(("Mageta's Boon",1))).
ability(("Mageta's Boon",1),static).
enchants(("Mageta's Boon",1)).
target(("Mageta's Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mageta's Boon",ability(("Mageta's Boon",2))).
ability(("Mageta's Boon",2),static).
continuous(("Mageta's Boon",2),1,filter(attached,anything),always).
change(("Mageta's Boon",2),1,boost(1,2)).

card("Magewright's Stone").
legal("Magewright's Stone").
mana_value("Magewright's Stone",2).
printed("Magewright's Stone",type(artifact)).
printed("Magewright's Stone",ability(("Magewright's Stone",1))).
ability(("Magewright's Stone",1),activated).
tap_cost(("Magewright's Stone",1)).
targeted(("Magewright's Stone",1)).
target(("Magewright's Stone",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Magewright's Stone",1),1,all,might(tapped)).
instruction(("Magewright's Stone",1),1,all,might(traits)).

card("Maggot Carrier").
legal("Maggot Carrier").
printed_size("Maggot Carrier",1,1).
mana_value("Maggot Carrier",1).
cost_symbol("Maggot Carrier",1,b).
identity("Maggot Carrier",b).
printed("Maggot Carrier",type(creature)).
printed("Maggot Carrier",subtype(creature,"Zombie")).
printed("Maggot Carrier",color(b)).
printed("Maggot Carrier",ability(("Maggot Carrier",1))).
ability(("Maggot Carrier",1),triggered).
triggers(("Maggot Carrier",1),enters(filter(self,anything))).
instruction(("Maggot Carrier",1),1,players(everyone),lose_life(1)).

card("Maggot Therapy").
legal("Maggot Therapy").
mana_value("Maggot Therapy",3).
cost_symbol("Maggot Therapy",1,b).
identity("Maggot Therapy",b).
printed("Maggot Therapy",type(enchantment)).
printed("Maggot Therapy",subtype(enchantment,"Aura")).
printed("Maggot Therapy",color(b)).
printed("Maggot Therapy",keyword("flash")).
printed("Maggot Therapy",keyword("enchant")).
printed("Maggot Therapy",ability(("Maggot Therapy",1))).
ability(("Maggot Therapy",1),static).
enchants(("Maggot Therapy",1)).
target(("Maggot Therapy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Maggot Therapy",ability(("Maggot Therapy",2))).
ability(("Maggot Therapy",2),static).
continuous(("Maggot Therapy",2),1,filter(attached,anything),always).
change(("Maggot Therapy",2),1,boost(2,-2)).
governs(("Maggot Therapy",2),unread(shrinking),filter(attached,anything),always).

card("Magic Damper").
legal("Magic Damper").
mana_value("Magic Damper",1).
cost_symbol("Magic Damper",1,u).
identity("Magic Damper",u).
printed("Magic Damper",type(instant)).
printed("Magic Damper",color(u)).
printed("Magic Damper",ability(("Magic Damper",1))).
ability(("Magic Damper",1),spell).
targeted(("Magic Damper",1)).
lasting(("Magic Damper",1)).
continuous(("Magic Damper",1),1,filter(target,anything),always).
change(("Magic Damper",1),1,boost(1,1)).
change(("Magic Damper",1),1,add(keyword("hexproof"))).
target(("Magic Damper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Magic Damper",1),1,slot(1),boost(1,1)).
instruction(("Magic Damper",1),1,slot(1),grant("hexproof")).
instruction(("Magic Damper",1),2,slot(1),untap).

card("Magic Designer").
printed_size("Magic Designer",2,2).
mana_value("Magic Designer",2).
printed("Magic Designer",type(creature)).
printed("Magic Designer",subtype(creature,"Human")).
printed("Magic Designer",subtype(creature,"Gamer")).
printed("Magic Designer",ability(("Magic Designer",1))).
ability(("Magic Designer",1),triggered).
may_trigger(("Magic Designer",1),enters(filter(self,anything))).
instruction(("Magic Designer",1),1,game,might(cards)).

card("Magic Missile").
legal("Magic Missile").
mana_value("Magic Missile",3).
cost_symbol("Magic Missile",1,r).
cost_symbol("Magic Missile",2,r).
identity("Magic Missile",r).
printed("Magic Missile",type(sorcery)).
printed("Magic Missile",color(r)).
printed("Magic Missile",ability(("Magic Missile",1))).
ability(("Magic Missile",1),spell).
targeted(("Magic Missile",1)).
governs(("Magic Missile",1),unread(countering),filter(self,anything),always).
target(("Magic Missile",1),1,1,3,any).
instruction(("Magic Missile",1),1,slot(1),might(damage)).
instruction(("Magic Missile",1),1,game,might(life)).

card("Magic Pot").
legal("Magic Pot").
printed_size("Magic Pot",1,4).
mana_value("Magic Pot",3).
printed("Magic Pot",type(artifact)).
printed("Magic Pot",type(creature)).
printed("Magic Pot",subtype(creature,"Goblin")).
printed("Magic Pot",subtype(creature,"Construct")).
printed("Magic Pot",ability(("Magic Pot",1))).
ability(("Magic Pot",1),triggered).
triggers(("Magic Pot",1),dies(filter(self,anything))).
instruction(("Magic Pot",1),1,game,might(newcomers)).
printed("Magic Pot",ability(("Magic Pot",2))).
ability(("Magic Pot",2),activated).
tap_cost(("Magic Pot",2)).
targeted(("Magic Pot",2)).
target(("Magic Pot",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Magic Pot",2),1,slot(1),move(exile)).

card("Magic Word").
mana_value("Magic Word",3).
cost_symbol("Magic Word",1,u).
identity("Magic Word",u).
printed("Magic Word",type(enchantment)).
printed("Magic Word",subtype(enchantment,"Aura")).
printed("Magic Word",color(u)).
printed("Magic Word",keyword("enchant")).
printed("Magic Word",ability(("Magic Word",1))).
ability(("Magic Word",1),static).
enchants(("Magic Word",1)).
target(("Magic Word",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Magic Word",ability(("Magic Word",2))).
ability(("Magic Word",2),static).
printed("Magic Word",ability(("Magic Word",3))).
ability(("Magic Word",3),activated).
cost(("Magic Word",3),unknown).
instruction(("Magic Word",3),1,each(filter(attached,anything)),tap).

card("Magical Hack").
legal("Magical Hack").
mana_value("Magical Hack",1).
cost_symbol("Magical Hack",1,u).
identity("Magical Hack",u).
printed("Magical Hack",type(instant)).
printed("Magical Hack",color(u)).
printed("Magical Hack",ability(("Magical Hack",1))).
ability(("Magical Hack",1),spell).
targeted(("Magical Hack",1)).
lasting(("Magical Hack",1)).
unmodelled(("Magical Hack",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hack",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hack",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hack",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hack",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hack",1),mana,filter(battlefield(everyone),anything)).
target(("Magical Hack",1),1,1,1,unknown).
instruction(("Magical Hack",1),1,future,might(anything)).

card("Magical Hacker").
printed_size("Magical Hacker",1,2).
mana_value("Magical Hacker",2).
cost_symbol("Magical Hacker",1,u).
identity("Magical Hacker",u).
printed("Magical Hacker",type(creature)).
printed("Magical Hacker",subtype(creature,"Human")).
printed("Magical Hacker",subtype(creature,"Gamer")).
printed("Magical Hacker",color(u)).
printed("Magical Hacker",ability(("Magical Hacker",1))).
ability(("Magical Hacker",1),activated).
targeted(("Magical Hacker",1)).
lasting(("Magical Hacker",1)).
unmodelled(("Magical Hacker",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hacker",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hacker",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hacker",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hacker",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Magical Hacker",1),mana,filter(battlefield(everyone),anything)).
target(("Magical Hacker",1),1,1,1,unknown).
instruction(("Magical Hacker",1),1,future,might(anything)).

card("MagicConsecrated Sphinx").
printed_size("MagicConsecrated Sphinx",4,6).
mana_value("MagicConsecrated Sphinx",6).
cost_symbol("MagicConsecrated Sphinx",1,u).
cost_symbol("MagicConsecrated Sphinx",2,u).
identity("MagicConsecrated Sphinx",u).
printed("MagicConsecrated Sphinx",type(creature)).
printed("MagicConsecrated Sphinx",subtype(creature,"Sphinx")).
printed("MagicConsecrated Sphinx",color(u)).
printed("MagicConsecrated Sphinx",keyword("flying")).
printed("MagicConsecrated Sphinx",ability(("MagicConsecrated Sphinx",1))).
ability(("MagicConsecrated Sphinx",1),triggered).
may_trigger(("MagicConsecrated Sphinx",1),drawing).
may_trigger(("MagicConsecrated Sphinx",1),turn_begins(opponents)).
instruction(("MagicConsecrated Sphinx",1),1,future,might(anything)).

card("Magicked Card").
legal("Magicked Card").
printed_size("Magicked Card",4,4).
mana_value("Magicked Card",4).
costless("Magicked Card").
identity("Magicked Card",u).
printed("Magicked Card",type(artifact)).
printed("Magicked Card",subtype(artifact,"Vehicle")).
printed("Magicked Card",color(u)).
printed("Magicked Card",keyword("flying")).
printed("Magicked Card",keyword("crew")).
printed("Magicked Card",ability(("Magicked Card",1))).
ability(("Magicked Card",1),activated).
lasting(("Magicked Card",1)).
on_source(("Magicked Card",1)).
continuous(("Magicked Card",1),1,filter(target,anything),always).
change(("Magicked Card",1),1,add(type(artifact))).
change(("Magicked Card",1),1,add(type(creature))).
cost(("Magicked Card",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Magicked Card",1),1,self,begin(turn)).
instruction(("Magicked Card",1),1,self,otherwise(brief(traits))).
instruction(("Magicked Card",1),1,self,otherwise(brief(size))).
instruction(("Magicked Card",1),1,self,otherwise(presence)).
instruction(("Magicked Card",1),1,self,otherwise(counters)).
face_of("Magicked Card","Sidequest: Card Collection // Magicked Card",2).

card("Magister of Worth").
legal("Magister of Worth").
printed_size("Magister of Worth",4,4).
mana_value("Magister of Worth",6).
cost_symbol("Magister of Worth",1,w).
cost_symbol("Magister of Worth",2,b).
identity("Magister of Worth",w).
identity("Magister of Worth",b).
printed("Magister of Worth",type(creature)).
printed("Magister of Worth",subtype(creature,"Angel")).
printed("Magister of Worth",color(w)).
printed("Magister of Worth",color(b)).
printed("Magister of Worth",keyword("flying")).
printed("Magister of Worth",ability(("Magister of Worth",1))).
ability(("Magister of Worth",1),triggered).
triggers(("Magister of Worth",1),enters(filter(self,anything))).
instruction(("Magister of Worth",1),1,future,might(anything)).

card("Magister Sphinx").
legal("Magister Sphinx").
printed_size("Magister Sphinx",5,5).
mana_value("Magister Sphinx",7).
cost_symbol("Magister Sphinx",1,w).
cost_symbol("Magister Sphinx",2,u).
cost_symbol("Magister Sphinx",3,b).
identity("Magister Sphinx",w).
identity("Magister Sphinx",u).
identity("Magister Sphinx",b).
printed("Magister Sphinx",type(artifact)).
printed("Magister Sphinx",type(creature)).
printed("Magister Sphinx",subtype(creature,"Sphinx")).
printed("Magister Sphinx",color(w)).
printed("Magister Sphinx",color(u)).
printed("Magister Sphinx",color(b)).
printed("Magister Sphinx",keyword("flying")).
printed("Magister Sphinx",ability(("Magister Sphinx",1))).
ability(("Magister Sphinx",1),triggered).
targeted(("Magister Sphinx",1)).
triggers(("Magister Sphinx",1),enters(filter(self,anything))).
target(("Magister Sphinx",1),1,1,1,player(everyone)).
instruction(("Magister Sphinx",1),1,slot(1),might(traits)).
instruction(("Magister Sphinx",1),1,slot(1),might(size)).
instruction(("Magister Sphinx",1),1,slot(1),might(presence)).
instruction(("Magister Sphinx",1),1,slot(1),might(counters)).
instruction(("Magister Sphinx",1),1,game,might(life)).

card("Magistrate's Scepter").
legal("Magistrate's Scepter").
mana_value("Magistrate's Scepter",3).
printed("Magistrate's Scepter",type(artifact)).
printed("Magistrate's Scepter",ability(("Magistrate's Scepter",1))).
ability(("Magistrate's Scepter",1),activated).
tap_cost(("Magistrate's Scepter",1)).
instruction(("Magistrate's Scepter",1),1,self,put("charge",1)).
printed("Magistrate's Scepter",ability(("Magistrate's Scepter",2))).
ability(("Magistrate's Scepter",2),activated).
tap_cost(("Magistrate's Scepter",2)).
cost(("Magistrate's Scepter",2),remove("charge",3)).

card("Magistrate's Veto").
legal("Magistrate's Veto").
mana_value("Magistrate's Veto",3).
cost_symbol("Magistrate's Veto",1,r).
identity("Magistrate's Veto",r).
printed("Magistrate's Veto",type(enchantment)).
printed("Magistrate's Veto",color(r)).
printed("Magistrate's Veto",ability(("Magistrate's Veto",1))).
ability(("Magistrate's Veto",1),static).

card("Magitek Armor").
legal("Magitek Armor").
printed_size("Magitek Armor",4,4).
mana_value("Magitek Armor",4).
cost_symbol("Magitek Armor",1,w).
identity("Magitek Armor",w).
printed("Magitek Armor",type(artifact)).
printed("Magitek Armor",subtype(artifact,"Vehicle")).
printed("Magitek Armor",color(w)).
printed("Magitek Armor",keyword("crew")).
printed("Magitek Armor",ability(("Magitek Armor",1))).
ability(("Magitek Armor",1),triggered).
triggers(("Magitek Armor",1),enters(filter(self,anything))).
instruction(("Magitek Armor",1),1,game,might(newcomers)).
printed("Magitek Armor",ability(("Magitek Armor",2))).
ability(("Magitek Armor",2),activated).
lasting(("Magitek Armor",2)).
on_source(("Magitek Armor",2)).
continuous(("Magitek Armor",2),1,filter(target,anything),always).
change(("Magitek Armor",2),1,add(type(artifact))).
change(("Magitek Armor",2),1,add(type(creature))).
cost(("Magitek Armor",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Magitek Armor",2),1,self,begin(turn)).
instruction(("Magitek Armor",2),1,self,otherwise(brief(traits))).
instruction(("Magitek Armor",2),1,self,otherwise(brief(size))).
instruction(("Magitek Armor",2),1,self,otherwise(presence)).
instruction(("Magitek Armor",2),1,self,otherwise(counters)).

card("Magitek Infantry").
legal("Magitek Infantry").
printed_size("Magitek Infantry",1,1).
mana_value("Magitek Infantry",1).
cost_symbol("Magitek Infantry",1,w).
identity("Magitek Infantry",w).
printed("Magitek Infantry",type(artifact)).
printed("Magitek Infantry",type(creature)).
printed("Magitek Infantry",subtype(creature,"Robot")).
printed("Magitek Infantry",subtype(creature,"Soldier")).
printed("Magitek Infantry",color(w)).
printed("Magitek Infantry",ability(("Magitek Infantry",1))).
ability(("Magitek Infantry",1),static).
continuous(("Magitek Infantry",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),type(artifact)))).
change(("Magitek Infantry",1),1,boost(1,0)).
printed("Magitek Infantry",ability(("Magitek Infantry",2))).
ability(("Magitek Infantry",2),activated).
instruction(("Magitek Infantry",2),1,future,might(anything)).

card("Magitek Scythe").
legal("Magitek Scythe").
mana_value("Magitek Scythe",4).
printed("Magitek Scythe",type(artifact)).
printed("Magitek Scythe",subtype(artifact,"Equipment")).
printed("Magitek Scythe",keyword("equip")).
printed("Magitek Scythe",ability(("Magitek Scythe",1))).
ability(("Magitek Scythe",1),triggered).
targeted(("Magitek Scythe",1)).
lasting(("Magitek Scythe",1)).
continuous(("Magitek Scythe",1),1,filter(target,anything),always).
change(("Magitek Scythe",1),1,add(keyword("first strike"))).
triggers(("Magitek Scythe",1),enters(filter(self,anything))).
target(("Magitek Scythe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Magitek Scythe",1),1,all,might(traits)).
instruction(("Magitek Scythe",1),1,all,might(size)).
instruction(("Magitek Scythe",1),1,all,might(presence)).
instruction(("Magitek Scythe",1),1,slot(1),might(brief(traits))).
printed("Magitek Scythe",ability(("Magitek Scythe",2))).
ability(("Magitek Scythe",2),static).
continuous(("Magitek Scythe",2),1,filter(attached,anything),always).
change(("Magitek Scythe",2),1,boost(2,1)).
printed("Magitek Scythe",ability(("Magitek Scythe",3))).
ability(("Magitek Scythe",3),activated).
targeted(("Magitek Scythe",3)).
target(("Magitek Scythe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Magitek Scythe",3),1,slot(1),attach).

card("Magma Burst").
legal("Magma Burst").
mana_value("Magma Burst",4).
cost_symbol("Magma Burst",1,r).
identity("Magma Burst",r).
printed("Magma Burst",type(instant)).
printed("Magma Burst",color(r)).
printed("Magma Burst",keyword("kicker")).
printed("Magma Burst",ability(("Magma Burst",1))).
ability(("Magma Burst",1),spell).
targeted(("Magma Burst",1)).
target(("Magma Burst",1),1,0,many,any).
target_limit(("Magma Burst",1),1,uncounted).
instruction(("Magma Burst",1),1,slot(1),might(damage)).
instruction(("Magma Burst",1),1,game,might(life)).
instruction(("Magma Burst",1),1,self,might(damage)).

card("Magma Giant").
legal("Magma Giant").
printed_size("Magma Giant",5,5).
mana_value("Magma Giant",7).
cost_symbol("Magma Giant",1,r).
cost_symbol("Magma Giant",2,r).
identity("Magma Giant",r).
printed("Magma Giant",type(creature)).
printed("Magma Giant",subtype(creature,"Giant")).
printed("Magma Giant",color(r)).
printed("Magma Giant",ability(("Magma Giant",1))).
ability(("Magma Giant",1),triggered).
triggers(("Magma Giant",1),enters(filter(self,anything))).
instruction(("Magma Giant",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
instruction(("Magma Giant",1),1,players(everyone),damage(2)).

card("Magma Hellion").
legal("Magma Hellion").
printed_size("Magma Hellion",5,4).
mana_value("Magma Hellion",7).
cost_symbol("Magma Hellion",1,r).
identity("Magma Hellion",r).
printed("Magma Hellion",type(creature)).
printed("Magma Hellion",subtype(creature,"Hellion")).
printed("Magma Hellion",color(r)).
printed("Magma Hellion",keyword("assist")).
printed("Magma Hellion",keyword("trample")).
printed("Magma Hellion",keyword("haste")).

card("Magma Jet").
legal("Magma Jet").
mana_value("Magma Jet",2).
cost_symbol("Magma Jet",1,r).
identity("Magma Jet",r).
printed("Magma Jet",type(instant)).
printed("Magma Jet",color(r)).
printed("Magma Jet",ability(("Magma Jet",1))).
ability(("Magma Jet",1),spell).
targeted(("Magma Jet",1)).
target(("Magma Jet",1),1,1,1,any).
instruction(("Magma Jet",1),1,slot(1),damage(2)).

card("Magma Mine").
legal("Magma Mine").
mana_value("Magma Mine",1).
printed("Magma Mine",type(artifact)).
printed("Magma Mine",ability(("Magma Mine",1))).
ability(("Magma Mine",1),activated).
instruction(("Magma Mine",1),1,self,put("pressure",1)).
printed("Magma Mine",ability(("Magma Mine",2))).
ability(("Magma Mine",2),activated).
tap_cost(("Magma Mine",2)).
targeted(("Magma Mine",2)).
cost(("Magma Mine",2),give(sacrifice,1,filter(self,anything))).
target(("Magma Mine",2),1,1,1,any).
instruction(("Magma Mine",2),1,slot(1),might(damage)).
instruction(("Magma Mine",2),1,self,might(damage)).
instruction(("Magma Mine",2),1,game,might(life)).

card("Magma Opus").
legal("Magma Opus").
mana_value("Magma Opus",8).
cost_symbol("Magma Opus",1,u).
cost_symbol("Magma Opus",2,r).
identity("Magma Opus",u).
identity("Magma Opus",r).
printed("Magma Opus",type(instant)).
printed("Magma Opus",color(u)).
printed("Magma Opus",color(r)).
printed("Magma Opus",ability(("Magma Opus",1))).
ability(("Magma Opus",1),spell).
targeted(("Magma Opus",1)).
target(("Magma Opus",1),1,0,many,any).
target(("Magma Opus",1),2,2,2,permanent(filter(battlefield(everyone),anything))).
instruction(("Magma Opus",1),1,slot(1),might(damage)).
instruction(("Magma Opus",1),1,game,might(life)).
instruction(("Magma Opus",1),2,slot(2),tap).
instruction(("Magma Opus",1),3,game,might(newcomers)).
instruction(("Magma Opus",1),4,game,draw).
printed("Magma Opus",ability(("Magma Opus",2))).
ability(("Magma Opus",2),activated).
cost(("Magma Opus",2),give(discard,1,filter(self,anything))).
restriction(("Magma Opus",2),elsewhere).

card("Magma Phoenix").
legal("Magma Phoenix").
printed_size("Magma Phoenix",3,3).
mana_value("Magma Phoenix",5).
cost_symbol("Magma Phoenix",1,r).
cost_symbol("Magma Phoenix",2,r).
identity("Magma Phoenix",r).
printed("Magma Phoenix",type(creature)).
printed("Magma Phoenix",subtype(creature,"Phoenix")).
printed("Magma Phoenix",color(r)).
printed("Magma Phoenix",keyword("flying")).
printed("Magma Phoenix",ability(("Magma Phoenix",1))).
ability(("Magma Phoenix",1),triggered).
triggers(("Magma Phoenix",1),dies(filter(self,anything))).
instruction(("Magma Phoenix",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Magma Phoenix",1),1,players(everyone),damage(3)).
printed("Magma Phoenix",ability(("Magma Phoenix",2))).
ability(("Magma Phoenix",2),activated).
restriction(("Magma Phoenix",2),elsewhere).

card("Magma Pummeler").
legal("Magma Pummeler").
printed_size("Magma Pummeler",0,0).
mana_value("Magma Pummeler",2).
cost_symbol("Magma Pummeler",1,r).
cost_symbol("Magma Pummeler",2,r).
identity("Magma Pummeler",r).
printed("Magma Pummeler",type(creature)).
printed("Magma Pummeler",subtype(creature,"Elemental")).
printed("Magma Pummeler",color(r)).
printed("Magma Pummeler",ability(("Magma Pummeler",1))).
ability(("Magma Pummeler",1),static).
on_entering(("Magma Pummeler",1)).
instruction(("Magma Pummeler",1),1,self,put("+1/+1",x)).
printed("Magma Pummeler",ability(("Magma Pummeler",2))).
ability(("Magma Pummeler",2),static).
governs(("Magma Pummeler",2),unread(damage),filter(self,anything),always).
x_symbols("Magma Pummeler",1).
frail("Magma Pummeler").

card("Magma Rift").
legal("Magma Rift").
mana_value("Magma Rift",3).
cost_symbol("Magma Rift",1,r).
identity("Magma Rift",r).
printed("Magma Rift",type(sorcery)).
printed("Magma Rift",color(r)).
printed("Magma Rift",ability(("Magma Rift",1))).
ability(("Magma Rift",1),spell).
targeted(("Magma Rift",1)).
on_casting(("Magma Rift",1)).
cost(("Magma Rift",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Magma Rift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magma Rift",1),1,slot(1),damage(5)).

card("Magma Sliver").
legal("Magma Sliver").
printed_size("Magma Sliver",3,3).
mana_value("Magma Sliver",4).
cost_symbol("Magma Sliver",1,r).
identity("Magma Sliver",r).
printed("Magma Sliver",type(creature)).
printed("Magma Sliver",subtype(creature,"Sliver")).
printed("Magma Sliver",color(r)).
printed("Magma Sliver",ability(("Magma Sliver",1))).
ability(("Magma Sliver",1),static).
ability(("Magma Sliver",2),activated).
tap_cost(("Magma Sliver",2)).
targeted(("Magma Sliver",2)).
lasting(("Magma Sliver",2)).
unmodelled(("Magma Sliver",2),size,filter(target,anything)).
target(("Magma Sliver",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))))).
instruction(("Magma Sliver",2),1,all,might(brief(size))).
continuous(("Magma Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Magma Sliver",1),1,add(ability(("Magma Sliver",2)))).

card("Magma Spray").
legal("Magma Spray").
mana_value("Magma Spray",1).
cost_symbol("Magma Spray",1,r).
identity("Magma Spray",r).
printed("Magma Spray",type(instant)).
printed("Magma Spray",color(r)).
printed("Magma Spray",ability(("Magma Spray",1))).
ability(("Magma Spray",1),spell).
targeted(("Magma Spray",1)).
target(("Magma Spray",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magma Spray",1),1,slot(1),might(damage)).
instruction(("Magma Spray",1),1,game,might(life)).
instruction(("Magma Spray",1),1,slot(1),might(presence)).
instruction(("Magma Spray",1),1,self,might(presence)).
instruction(("Magma Spray",1),1,game,might(cards)).

card("Magma Vein").
legal("Magma Vein").
mana_value("Magma Vein",3).
cost_symbol("Magma Vein",1,r).
identity("Magma Vein",r).
printed("Magma Vein",type(enchantment)).
printed("Magma Vein",color(r)).
printed("Magma Vein",ability(("Magma Vein",1))).
ability(("Magma Vein",1),activated).
cost(("Magma Vein",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Magma Vein",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Magmablood Archaic").
printed_size("Magmablood Archaic",2,2).
mana_value("Magmablood Archaic",6).
cost_symbol("Magmablood Archaic",1,r).
cost_symbol("Magmablood Archaic",1,generic(2)).
cost_symbol("Magmablood Archaic",2,r).
cost_symbol("Magmablood Archaic",2,generic(2)).
cost_symbol("Magmablood Archaic",3,r).
cost_symbol("Magmablood Archaic",3,generic(2)).
identity("Magmablood Archaic",r).
printed("Magmablood Archaic",type(creature)).
printed("Magmablood Archaic",subtype(creature,"Avatar")).
printed("Magmablood Archaic",color(r)).
printed("Magmablood Archaic",keyword("trample")).
printed("Magmablood Archaic",keyword("reach")).
printed("Magmablood Archaic",ability(("Magmablood Archaic",1))).
ability(("Magmablood Archaic",1),static).
on_entering(("Magmablood Archaic",1)).
instruction(("Magmablood Archaic",1),1,self,might(counters)).
printed("Magmablood Archaic",ability(("Magmablood Archaic",2))).
ability(("Magmablood Archaic",2),triggered).
lasting(("Magmablood Archaic",2)).
unmodelled(("Magmablood Archaic",2),size,filter(battlefield(you),type(creature))).
triggers(("Magmablood Archaic",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Magmablood Archaic",2),1,all,might(brief(size))).

card("Magmakin Artillerist").
legal("Magmakin Artillerist").
printed_size("Magmakin Artillerist",1,4).
mana_value("Magmakin Artillerist",3).
cost_symbol("Magmakin Artillerist",1,r).
identity("Magmakin Artillerist",r).
printed("Magmakin Artillerist",type(creature)).
printed("Magmakin Artillerist",subtype(creature,"Elemental")).
printed("Magmakin Artillerist",subtype(creature,"Pirate")).
printed("Magmakin Artillerist",color(r)).
printed("Magmakin Artillerist",keyword("cycling")).
printed("Magmakin Artillerist",ability(("Magmakin Artillerist",1))).
ability(("Magmakin Artillerist",1),triggered).
may_trigger(("Magmakin Artillerist",1),cards).
instruction(("Magmakin Artillerist",1),1,all,might(damage)).
instruction(("Magmakin Artillerist",1),1,game,might(life)).
printed("Magmakin Artillerist",ability(("Magmakin Artillerist",2))).
ability(("Magmakin Artillerist",2),activated).
cost(("Magmakin Artillerist",2),give(discard,1,filter(self,anything))).
restriction(("Magmakin Artillerist",2),elsewhere).
printed("Magmakin Artillerist",ability(("Magmakin Artillerist",3))).
ability(("Magmakin Artillerist",3),triggered).

card("Magmaquake").
legal("Magmaquake").
mana_value("Magmaquake",2).
cost_symbol("Magmaquake",1,r).
cost_symbol("Magmaquake",2,r).
identity("Magmaquake",r).
printed("Magmaquake",type(instant)).
printed("Magmaquake",color(r)).
printed("Magmaquake",ability(("Magmaquake",1))).
ability(("Magmaquake",1),spell).
instruction(("Magmaquake",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Magmaquake",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(x)).
x_symbols("Magmaquake",1).

card("Magmaroth").
legal("Magmaroth").
printed_size("Magmaroth",5,5).
mana_value("Magmaroth",4).
cost_symbol("Magmaroth",1,r).
identity("Magmaroth",r).
printed("Magmaroth",type(creature)).
printed("Magmaroth",subtype(creature,"Elemental")).
printed("Magmaroth",color(r)).
printed("Magmaroth",ability(("Magmaroth",1))).
ability(("Magmaroth",1),triggered).
may_trigger(("Magmaroth",1),turn_begins(you)).
instruction(("Magmaroth",1),1,self,put("-1/-1",1)).
printed("Magmaroth",ability(("Magmaroth",2))).
ability(("Magmaroth",2),triggered).
triggers(("Magmaroth",2),cast(you,filter(self,non(type(creature))))).
instruction(("Magmaroth",2),1,self,might(counters)).
instruction(("Magmaroth",2),1,self,might(presence)).

card("Magmasaur").
legal("Magmasaur").
printed_size("Magmasaur",0,0).
mana_value("Magmasaur",5).
cost_symbol("Magmasaur",1,r).
cost_symbol("Magmasaur",2,r).
identity("Magmasaur",r).
printed("Magmasaur",type(creature)).
printed("Magmasaur",subtype(creature,"Elemental")).
printed("Magmasaur",subtype(creature,"Dinosaur")).
printed("Magmasaur",color(r)).
printed("Magmasaur",ability(("Magmasaur",1))).
ability(("Magmasaur",1),static).
on_entering(("Magmasaur",1)).
instruction(("Magmasaur",1),1,self,put("+1/+1",5)).
printed("Magmasaur",ability(("Magmasaur",2))).
ability(("Magmasaur",2),triggered).
may_trigger(("Magmasaur",2),turn_begins(you)).
instruction(("Magmasaur",2),1,self,might(counters)).
instruction(("Magmasaur",2),1,self,might(presence)).
instruction(("Magmasaur",2),1,all,might(presence)).
instruction(("Magmasaur",2),1,game,might(cards)).
instruction(("Magmasaur",2),1,all,might(damage)).
instruction(("Magmasaur",2),1,game,might(life)).
frail("Magmasaur").

card("Magmatic Channeler").
legal("Magmatic Channeler").
printed_size("Magmatic Channeler",1,3).
mana_value("Magmatic Channeler",2).
cost_symbol("Magmatic Channeler",1,r).
identity("Magmatic Channeler",r).
printed("Magmatic Channeler",type(creature)).
printed("Magmatic Channeler",subtype(creature,"Human")).
printed("Magmatic Channeler",subtype(creature,"Wizard")).
printed("Magmatic Channeler",color(r)).
printed("Magmatic Channeler",ability(("Magmatic Channeler",1))).
ability(("Magmatic Channeler",1),static).
continuous(("Magmatic Channeler",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),4)).
change(("Magmatic Channeler",1),1,boost(3,1)).
printed("Magmatic Channeler",ability(("Magmatic Channeler",2))).
ability(("Magmatic Channeler",2),activated).
tap_cost(("Magmatic Channeler",2)).
cost(("Magmatic Channeler",2),give(discard,1,filter(hand(you),anything))).
instruction(("Magmatic Channeler",2),1,game,might(cards)).

card("Magmatic Chasm").
legal("Magmatic Chasm").
mana_value("Magmatic Chasm",2).
cost_symbol("Magmatic Chasm",1,r).
identity("Magmatic Chasm",r).
printed("Magmatic Chasm",type(sorcery)).
printed("Magmatic Chasm",color(r)).
printed("Magmatic Chasm",ability(("Magmatic Chasm",1))).
ability(("Magmatic Chasm",1),spell).

card("Magmatic Core").
legal("Magmatic Core").
mana_value("Magmatic Core",4).
cost_symbol("Magmatic Core",1,r).
cost_symbol("Magmatic Core",2,r).
identity("Magmatic Core",r).
printed("Magmatic Core",type(enchantment)).
printed("Magmatic Core",color(r)).
printed("Magmatic Core",keyword("cumulative upkeep")).
printed("Magmatic Core",ability(("Magmatic Core",1))).
ability(("Magmatic Core",1),triggered).
targeted(("Magmatic Core",1)).
may_trigger(("Magmatic Core",1),turn_ends(you)).
target(("Magmatic Core",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magmatic Core",1),1,slot(1),might(damage)).
instruction(("Magmatic Core",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Magmatic Force").
legal("Magmatic Force").
printed_size("Magmatic Force",7,7).
mana_value("Magmatic Force",8).
cost_symbol("Magmatic Force",1,r).
cost_symbol("Magmatic Force",2,r).
cost_symbol("Magmatic Force",3,r).
identity("Magmatic Force",r).
printed("Magmatic Force",type(creature)).
printed("Magmatic Force",subtype(creature,"Elemental")).
printed("Magmatic Force",color(r)).
printed("Magmatic Force",ability(("Magmatic Force",1))).
ability(("Magmatic Force",1),triggered).
targeted(("Magmatic Force",1)).
may_trigger(("Magmatic Force",1),turn_begins(everyone)).
target(("Magmatic Force",1),1,1,1,any).
instruction(("Magmatic Force",1),1,slot(1),damage(3)).

card("Magmatic Galleon").
legal("Magmatic Galleon").
printed_size("Magmatic Galleon",5,5).
mana_value("Magmatic Galleon",5).
cost_symbol("Magmatic Galleon",1,r).
cost_symbol("Magmatic Galleon",2,r).
identity("Magmatic Galleon",r).
printed("Magmatic Galleon",type(artifact)).
printed("Magmatic Galleon",subtype(artifact,"Vehicle")).
printed("Magmatic Galleon",color(r)).
printed("Magmatic Galleon",keyword("crew")).
printed("Magmatic Galleon",ability(("Magmatic Galleon",1))).
ability(("Magmatic Galleon",1),triggered).
targeted(("Magmatic Galleon",1)).
triggers(("Magmatic Galleon",1),enters(filter(self,anything))).
target(("Magmatic Galleon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Magmatic Galleon",1),1,slot(1),damage(5)).
printed("Magmatic Galleon",ability(("Magmatic Galleon",2))).
ability(("Magmatic Galleon",2),triggered).
may_trigger(("Magmatic Galleon",2),damage).
instruction(("Magmatic Galleon",2),1,game,might(newcomers)).
printed("Magmatic Galleon",ability(("Magmatic Galleon",3))).
ability(("Magmatic Galleon",3),activated).
lasting(("Magmatic Galleon",3)).
on_source(("Magmatic Galleon",3)).
continuous(("Magmatic Galleon",3),1,filter(target,anything),always).
change(("Magmatic Galleon",3),1,add(type(artifact))).
change(("Magmatic Galleon",3),1,add(type(creature))).
cost(("Magmatic Galleon",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Magmatic Galleon",3),1,self,begin(turn)).
instruction(("Magmatic Galleon",3),1,self,otherwise(brief(traits))).
instruction(("Magmatic Galleon",3),1,self,otherwise(brief(size))).
instruction(("Magmatic Galleon",3),1,self,otherwise(presence)).
instruction(("Magmatic Galleon",3),1,self,otherwise(counters)).

card("Magmatic Hellkite").
legal("Magmatic Hellkite").
printed_size("Magmatic Hellkite",4,5).
mana_value("Magmatic Hellkite",4).
cost_symbol("Magmatic Hellkite",1,r).
cost_symbol("Magmatic Hellkite",2,r).
identity("Magmatic Hellkite",r).
printed("Magmatic Hellkite",type(creature)).
printed("Magmatic Hellkite",subtype(creature,"Dragon")).
printed("Magmatic Hellkite",color(r)).
printed("Magmatic Hellkite",keyword("flying")).
printed("Magmatic Hellkite",ability(("Magmatic Hellkite",1))).
ability(("Magmatic Hellkite",1),triggered).
targeted(("Magmatic Hellkite",1)).
triggers(("Magmatic Hellkite",1),enters(filter(self,anything))).
target(("Magmatic Hellkite",1),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Magmatic Hellkite",1),1,slot(1),move(destroy)).
instruction(("Magmatic Hellkite",1),2,game,might(newcomers)).
instruction(("Magmatic Hellkite",1),2,game,might(cards)).

card("Magmatic Insight").
legal("Magmatic Insight").
mana_value("Magmatic Insight",1).
cost_symbol("Magmatic Insight",1,r).
identity("Magmatic Insight",r).
printed("Magmatic Insight",type(sorcery)).
printed("Magmatic Insight",color(r)).
printed("Magmatic Insight",ability(("Magmatic Insight",1))).
ability(("Magmatic Insight",1),spell).
on_casting(("Magmatic Insight",1)).
cost(("Magmatic Insight",1),give(discard,1,filter(hand(you),type(land)))).
instruction(("Magmatic Insight",1),1,game,draw).

card("Magmatic Scorchwing").
printed_size("Magmatic Scorchwing",4,4).
mana_value("Magmatic Scorchwing",5).
cost_symbol("Magmatic Scorchwing",1,r).
cost_symbol("Magmatic Scorchwing",2,r).
identity("Magmatic Scorchwing",r).
printed("Magmatic Scorchwing",type(creature)).
printed("Magmatic Scorchwing",subtype(creature,"Dragon")).
printed("Magmatic Scorchwing",color(r)).
printed("Magmatic Scorchwing",keyword("flying")).
printed("Magmatic Scorchwing",ability(("Magmatic Scorchwing",1))).
ability(("Magmatic Scorchwing",1),triggered).
targeted(("Magmatic Scorchwing",1)).
triggers(("Magmatic Scorchwing",1),enters(filter(self,anything))).
triggers_if(("Magmatic Scorchwing",1),unknown).
target(("Magmatic Scorchwing",1),1,1,1,any).
instruction(("Magmatic Scorchwing",1),1,slot(1),damage(3)).

card("Magmatic Sinkhole").
legal("Magmatic Sinkhole").
mana_value("Magmatic Sinkhole",6).
cost_symbol("Magmatic Sinkhole",1,r).
identity("Magmatic Sinkhole",r).
printed("Magmatic Sinkhole",type(instant)).
printed("Magmatic Sinkhole",color(r)).
printed("Magmatic Sinkhole",keyword("delve")).
printed("Magmatic Sinkhole",ability(("Magmatic Sinkhole",1))).
ability(("Magmatic Sinkhole",1),spell).
targeted(("Magmatic Sinkhole",1)).
target(("Magmatic Sinkhole",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Magmatic Sinkhole",1),1,slot(1),damage(5)).

card("Magmatic Sprinter").
legal("Magmatic Sprinter").
printed_size("Magmatic Sprinter",3,2).
mana_value("Magmatic Sprinter",3).
cost_symbol("Magmatic Sprinter",1,r).
identity("Magmatic Sprinter",r).
printed("Magmatic Sprinter",type(creature)).
printed("Magmatic Sprinter",subtype(creature,"Phyrexian")).
printed("Magmatic Sprinter",subtype(creature,"Warrior")).
printed("Magmatic Sprinter",color(r)).
printed("Magmatic Sprinter",keyword("haste")).
printed("Magmatic Sprinter",ability(("Magmatic Sprinter",1))).
ability(("Magmatic Sprinter",1),triggered).
targeted(("Magmatic Sprinter",1)).
triggers(("Magmatic Sprinter",1),enters(filter(self,anything))).
target(("Magmatic Sprinter",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Magmatic Sprinter",1),1,slot(1),put("oil",2)).
printed("Magmatic Sprinter",ability(("Magmatic Sprinter",2))).
ability(("Magmatic Sprinter",2),triggered).
may_trigger(("Magmatic Sprinter",2),turn_ends(you)).
instruction(("Magmatic Sprinter",2),1,self,might(counters)).
instruction(("Magmatic Sprinter",2),1,self,might(presence)).
instruction(("Magmatic Sprinter",2),1,game,might(cards)).

card("Magmaw").
legal("Magmaw").
printed_size("Magmaw",4,4).
mana_value("Magmaw",5).
cost_symbol("Magmaw",1,r).
cost_symbol("Magmaw",2,r).
identity("Magmaw",r).
printed("Magmaw",type(creature)).
printed("Magmaw",subtype(creature,"Elemental")).
printed("Magmaw",color(r)).
printed("Magmaw",ability(("Magmaw",1))).
ability(("Magmaw",1),activated).
targeted(("Magmaw",1)).
cost(("Magmaw",1),give(sacrifice,1,filter(battlefield(everyone),non(type(land))))).
target(("Magmaw",1),1,1,1,any).
instruction(("Magmaw",1),1,slot(1),damage(1)).

card("Magnanimous Magistrate").
printed_size("Magnanimous Magistrate",3,4).
mana_value("Magnanimous Magistrate",6).
cost_symbol("Magnanimous Magistrate",1,w).
identity("Magnanimous Magistrate",w).
printed("Magnanimous Magistrate",type(creature)).
printed("Magnanimous Magistrate",subtype(creature,"Human")).
printed("Magnanimous Magistrate",subtype(creature,"Advisor")).
printed("Magnanimous Magistrate",color(w)).
printed("Magnanimous Magistrate",ability(("Magnanimous Magistrate",1))).
ability(("Magnanimous Magistrate",1),static).
on_entering(("Magnanimous Magistrate",1)).
instruction(("Magnanimous Magistrate",1),1,self,put("reprieve",5)).
printed("Magnanimous Magistrate",ability(("Magnanimous Magistrate",2))).
ability(("Magnanimous Magistrate",2),triggered).
triggers(("Magnanimous Magistrate",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
triggers_if(("Magnanimous Magistrate",2),unknown).
instruction(("Magnanimous Magistrate",2),1,future,might(anything)).

card("Magnetic Flux").
legal("Magnetic Flux").
mana_value("Magnetic Flux",3).
cost_symbol("Magnetic Flux",1,u).
identity("Magnetic Flux",u).
printed("Magnetic Flux",type(instant)).
printed("Magnetic Flux",color(u)).
printed("Magnetic Flux",ability(("Magnetic Flux",1))).
ability(("Magnetic Flux",1),spell).
lasting(("Magnetic Flux",1)).
continuous(("Magnetic Flux",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Magnetic Flux",1),1,add(keyword("flying"))).
instruction(("Magnetic Flux",1),1,each(filter(battlefield(you),both(type(artifact),type(creature)))),grant("flying")).

card("Magnetic Mine").
legal("Magnetic Mine").
mana_value("Magnetic Mine",4).
printed("Magnetic Mine",type(artifact)).
printed("Magnetic Mine",ability(("Magnetic Mine",1))).
ability(("Magnetic Mine",1),triggered).
triggers(("Magnetic Mine",1),dies(filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Magnetic Mine",1),1,all,might(damage)).
instruction(("Magnetic Mine",1),1,game,might(life)).

card("Magnetic Mountain").
legal("Magnetic Mountain").
mana_value("Magnetic Mountain",3).
cost_symbol("Magnetic Mountain",1,r).
cost_symbol("Magnetic Mountain",2,r).
identity("Magnetic Mountain",r).
printed("Magnetic Mountain",type(enchantment)).
printed("Magnetic Mountain",color(r)).
printed("Magnetic Mountain",ability(("Magnetic Mountain",1))).
ability(("Magnetic Mountain",1),static).
governs(("Magnetic Mountain",1),stays_tapped,filter(battlefield(everyone),both(color(u),type(creature))),always).
printed("Magnetic Mountain",ability(("Magnetic Mountain",2))).
ability(("Magnetic Mountain",2),triggered).
may_trigger(("Magnetic Mountain",2),turn_begins(everyone)).
instruction(("Magnetic Mountain",2),1,all,might(tapped)).

card("Magnetic Snuffler").
legal("Magnetic Snuffler").
printed_size("Magnetic Snuffler",4,4).
mana_value("Magnetic Snuffler",5).
printed("Magnetic Snuffler",type(artifact)).
printed("Magnetic Snuffler",type(creature)).
printed("Magnetic Snuffler",subtype(creature,"Construct")).
printed("Magnetic Snuffler",ability(("Magnetic Snuffler",1))).
ability(("Magnetic Snuffler",1),triggered).
targeted(("Magnetic Snuffler",1)).
triggers(("Magnetic Snuffler",1),enters(filter(self,anything))).
target(("Magnetic Snuffler",1),1,1,1,card(filter(graveyard(you),subtype(artifact,"Equipment")))).
instruction(("Magnetic Snuffler",1),1,future,might(anything)).
printed("Magnetic Snuffler",ability(("Magnetic Snuffler",2))).
ability(("Magnetic Snuffler",2),triggered).
may_trigger(("Magnetic Snuffler",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Magnetic Snuffler",2),1,self,put("+1/+1",1)).

card("Magnetic Theft").
legal("Magnetic Theft").
mana_value("Magnetic Theft",1).
cost_symbol("Magnetic Theft",1,r).
identity("Magnetic Theft",r).
printed("Magnetic Theft",type(instant)).
printed("Magnetic Theft",color(r)).
printed("Magnetic Theft",ability(("Magnetic Theft",1))).
ability(("Magnetic Theft",1),spell).
targeted(("Magnetic Theft",1)).
target(("Magnetic Theft",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
target(("Magnetic Theft",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magnetic Theft",1),1,all,might(traits)).
instruction(("Magnetic Theft",1),1,all,might(size)).
instruction(("Magnetic Theft",1),1,all,might(presence)).

card("Magnetic Web").
legal("Magnetic Web").
mana_value("Magnetic Web",2).
printed("Magnetic Web",type(artifact)).
printed("Magnetic Web",ability(("Magnetic Web",1))).
ability(("Magnetic Web",1),static).
printed("Magnetic Web",ability(("Magnetic Web",2))).
ability(("Magnetic Web",2),triggered).
printed("Magnetic Web",ability(("Magnetic Web",3))).
ability(("Magnetic Web",3),activated).
tap_cost(("Magnetic Web",3)).
targeted(("Magnetic Web",3)).
target(("Magnetic Web",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magnetic Web",3),1,slot(1),put("magnet",1)).

card("Magnify").
legal("Magnify").
mana_value("Magnify",1).
cost_symbol("Magnify",1,g).
identity("Magnify",g).
printed("Magnify",type(instant)).
printed("Magnify",color(g)).
printed("Magnify",ability(("Magnify",1))).
ability(("Magnify",1),spell).
lasting(("Magnify",1)).
continuous(("Magnify",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Magnify",1),1,boost(1,1)).
instruction(("Magnify",1),1,each(filter(battlefield(everyone),type(creature))),boost(1,1)).

card("Magnifying Glass").
legal("Magnifying Glass").
mana_value("Magnifying Glass",3).
printed("Magnifying Glass",type(artifact)).
printed("Magnifying Glass",ability(("Magnifying Glass",1))).
ability(("Magnifying Glass",1),activated).
tap_cost(("Magnifying Glass",1)).
adds(("Magnifying Glass",1),mana(c,1)).
instruction(("Magnifying Glass",1),1,game,might(mana)).
printed("Magnifying Glass",ability(("Magnifying Glass",2))).
ability(("Magnifying Glass",2),activated).
tap_cost(("Magnifying Glass",2)).
instruction(("Magnifying Glass",2),1,game,might(newcomers)).

card("Magnigoth Sentry").
legal("Magnigoth Sentry").
printed_size("Magnigoth Sentry",4,4).
mana_value("Magnigoth Sentry",4).
cost_symbol("Magnigoth Sentry",1,g).
identity("Magnigoth Sentry",g).
printed("Magnigoth Sentry",type(creature)).
printed("Magnigoth Sentry",subtype(creature,"Treefolk")).
printed("Magnigoth Sentry",color(g)).
printed("Magnigoth Sentry",keyword("reach")).

card("Magnigoth Treefolk").
legal("Magnigoth Treefolk").
printed_size("Magnigoth Treefolk",2,6).
mana_value("Magnigoth Treefolk",5).
cost_symbol("Magnigoth Treefolk",1,g).
identity("Magnigoth Treefolk",g).
printed("Magnigoth Treefolk",type(creature)).
printed("Magnigoth Treefolk",subtype(creature,"Treefolk")).
printed("Magnigoth Treefolk",color(g)).
printed("Magnigoth Treefolk",ability(("Magnigoth Treefolk",1))).
ability(("Magnigoth Treefolk",1),static).
unmodelled(("Magnigoth Treefolk",1),keywords,filter(self,anything)).

card("Magnivore").
legal("Magnivore").
printed_size("Magnivore",0,0).
mana_value("Magnivore",4).
cost_symbol("Magnivore",1,r).
cost_symbol("Magnivore",2,r).
identity("Magnivore",r).
printed("Magnivore",type(creature)).
printed("Magnivore",subtype(creature,"Lhurgoyf")).
printed("Magnivore",color(r)).
printed("Magnivore",keyword("haste")).
printed("Magnivore",ability(("Magnivore",1))).
ability(("Magnivore",1),static).
continuous(("Magnivore",1),1,filter(self,anything),always).
change(("Magnivore",1),1,define_size(count(filter(graveyard(everyone),type(sorcery))),count(filter(graveyard(everyone),type(sorcery))))).
frail("Magnivore").

card("Magnus the Red").
legal("Magnus the Red").
printed_size("Magnus the Red",4,5).
mana_value("Magnus the Red",5).
cost_symbol("Magnus the Red",1,u).
cost_symbol("Magnus the Red",2,r).
identity("Magnus the Red",u).
identity("Magnus the Red",r).
printed("Magnus the Red",supertype(legendary)).
printed("Magnus the Red",type(creature)).
printed("Magnus the Red",subtype(creature,"Demon")).
printed("Magnus the Red",subtype(creature,"Primarch")).
printed("Magnus the Red",color(u)).
printed("Magnus the Red",color(r)).
printed("Magnus the Red",keyword("flying")).
printed("Magnus the Red",ability(("Magnus the Red",1))).
ability(("Magnus the Red",1),static).
printed("Magnus the Red",ability(("Magnus the Red",2))).
ability(("Magnus the Red",2),triggered).

card("Magosi, the Waterveil").
legal("Magosi, the Waterveil").
identity("Magosi, the Waterveil",u).
printed("Magosi, the Waterveil",type(land)).
printed("Magosi, the Waterveil",ability(("Magosi, the Waterveil",1))).
ability(("Magosi, the Waterveil",1),static).
on_entering(("Magosi, the Waterveil",1)).
instruction(("Magosi, the Waterveil",1),1,self,tap).
printed("Magosi, the Waterveil",ability(("Magosi, the Waterveil",2))).
ability(("Magosi, the Waterveil",2),activated).
tap_cost(("Magosi, the Waterveil",2)).
adds(("Magosi, the Waterveil",2),mana(u,1)).
instruction(("Magosi, the Waterveil",2),1,game,might(mana)).
printed("Magosi, the Waterveil",ability(("Magosi, the Waterveil",3))).
ability(("Magosi, the Waterveil",3),activated).
tap_cost(("Magosi, the Waterveil",3)).
instruction(("Magosi, the Waterveil",3),1,self,put("eon",1)).
instruction(("Magosi, the Waterveil",3),2,future,might(untapping)).
printed("Magosi, the Waterveil",ability(("Magosi, the Waterveil",4))).
ability(("Magosi, the Waterveil",4),activated).
tap_cost(("Magosi, the Waterveil",4)).
cost(("Magosi, the Waterveil",4),unknown).

card("Magus Lucea Kane").
legal("Magus Lucea Kane").
printed_size("Magus Lucea Kane",1,1).
mana_value("Magus Lucea Kane",4).
cost_symbol("Magus Lucea Kane",1,g).
cost_symbol("Magus Lucea Kane",2,u).
cost_symbol("Magus Lucea Kane",3,r).
identity("Magus Lucea Kane",u).
identity("Magus Lucea Kane",r).
identity("Magus Lucea Kane",g).
printed("Magus Lucea Kane",supertype(legendary)).
printed("Magus Lucea Kane",type(creature)).
printed("Magus Lucea Kane",subtype(creature,"Human")).
printed("Magus Lucea Kane",subtype(creature,"Tyranid")).
printed("Magus Lucea Kane",subtype(creature,"Wizard")).
printed("Magus Lucea Kane",color(u)).
printed("Magus Lucea Kane",color(r)).
printed("Magus Lucea Kane",color(g)).
printed("Magus Lucea Kane",ability(("Magus Lucea Kane",1))).
ability(("Magus Lucea Kane",1),triggered).
targeted(("Magus Lucea Kane",1)).
may_trigger(("Magus Lucea Kane",1),turn_ends(you)).
target(("Magus Lucea Kane",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Magus Lucea Kane",1),1,slot(1),put("+1/+1",1)).
printed("Magus Lucea Kane",ability(("Magus Lucea Kane",2))).
ability(("Magus Lucea Kane",2),activated).
tap_cost(("Magus Lucea Kane",2)).
adds(("Magus Lucea Kane",2),mana(c,2)).
instruction(("Magus Lucea Kane",2),1,future,might(anything)).

card("Magus of the Abyss").
legal("Magus of the Abyss").
printed_size("Magus of the Abyss",4,3).
mana_value("Magus of the Abyss",4).
cost_symbol("Magus of the Abyss",1,b).
identity("Magus of the Abyss",b).
printed("Magus of the Abyss",type(creature)).
printed("Magus of the Abyss",subtype(creature,"Human")).
printed("Magus of the Abyss",subtype(creature,"Wizard")).
printed("Magus of the Abyss",color(b)).
printed("Magus of the Abyss",ability(("Magus of the Abyss",1))).
ability(("Magus of the Abyss",1),triggered).
targeted(("Magus of the Abyss",1)).
may_trigger(("Magus of the Abyss",1),turn_begins(everyone)).
target(("Magus of the Abyss",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))))).
instruction(("Magus of the Abyss",1),1,slot(1),move(destroy)).

card("Magus of the Arena").
legal("Magus of the Arena").
printed_size("Magus of the Arena",5,5).
mana_value("Magus of the Arena",6).
cost_symbol("Magus of the Arena",1,r).
cost_symbol("Magus of the Arena",2,r).
identity("Magus of the Arena",r).
printed("Magus of the Arena",type(creature)).
printed("Magus of the Arena",subtype(creature,"Human")).
printed("Magus of the Arena",subtype(creature,"Wizard")).
printed("Magus of the Arena",color(r)).
printed("Magus of the Arena",ability(("Magus of the Arena",1))).
ability(("Magus of the Arena",1),activated).
tap_cost(("Magus of the Arena",1)).
targeted(("Magus of the Arena",1)).
target(("Magus of the Arena",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Magus of the Arena",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Magus of the Arena",1),1,slot(1),might(tapped)).
instruction(("Magus of the Arena",1),1,slot(2),might(tapped)).
instruction(("Magus of the Arena",1),1,slot(1),might(presence)).
instruction(("Magus of the Arena",1),1,slot(2),might(presence)).
instruction(("Magus of the Arena",1),1,game,might(cards)).

card("Magus of the Balance").
legal("Magus of the Balance").
printed_size("Magus of the Balance",2,2).
mana_value("Magus of the Balance",2).
cost_symbol("Magus of the Balance",1,w).
identity("Magus of the Balance",w).
printed("Magus of the Balance",type(creature)).
printed("Magus of the Balance",subtype(creature,"Human")).
printed("Magus of the Balance",subtype(creature,"Wizard")).
printed("Magus of the Balance",color(w)).
printed("Magus of the Balance",ability(("Magus of the Balance",1))).
ability(("Magus of the Balance",1),activated).
tap_cost(("Magus of the Balance",1)).
cost(("Magus of the Balance",1),give(sacrifice,1,filter(self,anything))).
instruction(("Magus of the Balance",1),1,all,might(presence)).
instruction(("Magus of the Balance",1),1,game,might(cards)).

card("Magus of the Bazaar").
legal("Magus of the Bazaar").
printed_size("Magus of the Bazaar",0,1).
mana_value("Magus of the Bazaar",2).
cost_symbol("Magus of the Bazaar",1,u).
identity("Magus of the Bazaar",u).
printed("Magus of the Bazaar",type(creature)).
printed("Magus of the Bazaar",subtype(creature,"Human")).
printed("Magus of the Bazaar",subtype(creature,"Wizard")).
printed("Magus of the Bazaar",color(u)).
printed("Magus of the Bazaar",ability(("Magus of the Bazaar",1))).
ability(("Magus of the Bazaar",1),activated).
tap_cost(("Magus of the Bazaar",1)).
instruction(("Magus of the Bazaar",1),1,game,draw).
instruction(("Magus of the Bazaar",1),2,game,might(cards)).

card("Magus of the Bridge").
legal("Magus of the Bridge").
printed_size("Magus of the Bridge",4,4).
mana_value("Magus of the Bridge",3).
cost_symbol("Magus of the Bridge",1,b).
cost_symbol("Magus of the Bridge",2,b).
cost_symbol("Magus of the Bridge",3,b).
identity("Magus of the Bridge",b).
printed("Magus of the Bridge",type(creature)).
printed("Magus of the Bridge",subtype(creature,"Human")).
printed("Magus of the Bridge",subtype(creature,"Wizard")).
printed("Magus of the Bridge",color(b)).
printed("Magus of the Bridge",ability(("Magus of the Bridge",1))).
ability(("Magus of the Bridge",1),triggered).
may_trigger(("Magus of the Bridge",1),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Magus of the Bridge",1),cards).
instruction(("Magus of the Bridge",1),1,game,might(newcomers)).
printed("Magus of the Bridge",ability(("Magus of the Bridge",2))).
ability(("Magus of the Bridge",2),triggered).
may_trigger(("Magus of the Bridge",2),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Magus of the Bridge",2),cards).
instruction(("Magus of the Bridge",2),1,self,move(exile)).

card("Magus of the Candelabra").
legal("Magus of the Candelabra").
printed_size("Magus of the Candelabra",1,2).
mana_value("Magus of the Candelabra",1).
cost_symbol("Magus of the Candelabra",1,g).
identity("Magus of the Candelabra",g).
printed("Magus of the Candelabra",type(creature)).
printed("Magus of the Candelabra",subtype(creature,"Human")).
printed("Magus of the Candelabra",subtype(creature,"Wizard")).
printed("Magus of the Candelabra",color(g)).
printed("Magus of the Candelabra",ability(("Magus of the Candelabra",1))).
ability(("Magus of the Candelabra",1),activated).
tap_cost(("Magus of the Candelabra",1)).
targeted(("Magus of the Candelabra",1)).
cost(("Magus of the Candelabra",1),x).
target(("Magus of the Candelabra",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Magus of the Candelabra",1),1,slot(1),untap).

card("Magus of the Chains").
printed_size("Magus of the Chains",2,2).
mana_value("Magus of the Chains",2).
cost_symbol("Magus of the Chains",1,b).
identity("Magus of the Chains",b).
printed("Magus of the Chains",type(creature)).
printed("Magus of the Chains",subtype(creature,"Human")).
printed("Magus of the Chains",subtype(creature,"Wizard")).
printed("Magus of the Chains",color(b)).
printed("Magus of the Chains",ability(("Magus of the Chains",1))).
ability(("Magus of the Chains",1),static).

card("Magus of the Coffers").
legal("Magus of the Coffers").
printed_size("Magus of the Coffers",4,4).
mana_value("Magus of the Coffers",5).
cost_symbol("Magus of the Coffers",1,b).
identity("Magus of the Coffers",b).
printed("Magus of the Coffers",type(creature)).
printed("Magus of the Coffers",subtype(creature,"Human")).
printed("Magus of the Coffers",subtype(creature,"Wizard")).
printed("Magus of the Coffers",color(b)).
printed("Magus of the Coffers",ability(("Magus of the Coffers",1))).
ability(("Magus of the Coffers",1),activated).
tap_cost(("Magus of the Coffers",1)).
adds(("Magus of the Coffers",1),mana(b,count(filter(battlefield(you),subtype(land,"Swamp"))))).
instruction(("Magus of the Coffers",1),1,game,might(mana)).

card("Magus of the Disk").
legal("Magus of the Disk").
printed_size("Magus of the Disk",2,4).
mana_value("Magus of the Disk",4).
cost_symbol("Magus of the Disk",1,w).
cost_symbol("Magus of the Disk",2,w).
identity("Magus of the Disk",w).
printed("Magus of the Disk",type(creature)).
printed("Magus of the Disk",subtype(creature,"Human")).
printed("Magus of the Disk",subtype(creature,"Wizard")).
printed("Magus of the Disk",color(w)).
printed("Magus of the Disk",ability(("Magus of the Disk",1))).
ability(("Magus of the Disk",1),static).
on_entering(("Magus of the Disk",1)).
instruction(("Magus of the Disk",1),1,self,tap).
printed("Magus of the Disk",ability(("Magus of the Disk",2))).
ability(("Magus of the Disk",2),activated).
tap_cost(("Magus of the Disk",2)).
instruction(("Magus of the Disk",2),1,each(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment)))),move(destroy)).

card("Magus of the Future").
legal("Magus of the Future").
printed_size("Magus of the Future",2,3).
mana_value("Magus of the Future",5).
cost_symbol("Magus of the Future",1,u).
cost_symbol("Magus of the Future",2,u).
cost_symbol("Magus of the Future",3,u).
identity("Magus of the Future",u).
printed("Magus of the Future",type(creature)).
printed("Magus of the Future",subtype(creature,"Human")).
printed("Magus of the Future",subtype(creature,"Wizard")).
printed("Magus of the Future",color(u)).
printed("Magus of the Future",ability(("Magus of the Future",1))).
ability(("Magus of the Future",1),static).
printed("Magus of the Future",ability(("Magus of the Future",2))).
ability(("Magus of the Future",2),static).

card("Magus of the Jar").
legal("Magus of the Jar").
printed_size("Magus of the Jar",3,3).
mana_value("Magus of the Jar",5).
cost_symbol("Magus of the Jar",1,u).
cost_symbol("Magus of the Jar",2,u).
identity("Magus of the Jar",u).
printed("Magus of the Jar",type(creature)).
printed("Magus of the Jar",subtype(creature,"Human")).
printed("Magus of the Jar",subtype(creature,"Wizard")).
printed("Magus of the Jar",color(u)).
printed("Magus of the Jar",ability(("Magus of the Jar",1))).
ability(("Magus of the Jar",1),activated).
tap_cost(("Magus of the Jar",1)).
cost(("Magus of the Jar",1),give(sacrifice,1,filter(self,anything))).
instruction(("Magus of the Jar",1),1,game,might(cards)).
instruction(("Magus of the Jar",1),1,future,might(presence)).

card("Magus of the Library").
legal("Magus of the Library").
printed_size("Magus of the Library",1,1).
mana_value("Magus of the Library",2).
cost_symbol("Magus of the Library",1,g).
cost_symbol("Magus of the Library",2,g).
identity("Magus of the Library",g).
printed("Magus of the Library",type(creature)).
printed("Magus of the Library",subtype(creature,"Human")).
printed("Magus of the Library",subtype(creature,"Wizard")).
printed("Magus of the Library",color(g)).
printed("Magus of the Library",ability(("Magus of the Library",1))).
ability(("Magus of the Library",1),activated).
tap_cost(("Magus of the Library",1)).
adds(("Magus of the Library",1),mana(c,1)).
instruction(("Magus of the Library",1),1,game,might(mana)).
printed("Magus of the Library",ability(("Magus of the Library",2))).
ability(("Magus of the Library",2),activated).
tap_cost(("Magus of the Library",2)).
restriction(("Magus of the Library",2),only_if(both(at_least(count(filter(hand(you),anything)),7),non(at_least(count(filter(hand(you),anything)),8))))).
instruction(("Magus of the Library",2),1,game,draw).

card("Magus of the Mind").
legal("Magus of the Mind").
printed_size("Magus of the Mind",4,5).
mana_value("Magus of the Mind",6).
cost_symbol("Magus of the Mind",1,u).
cost_symbol("Magus of the Mind",2,u).
identity("Magus of the Mind",u).
printed("Magus of the Mind",type(creature)).
printed("Magus of the Mind",subtype(creature,"Human")).
printed("Magus of the Mind",subtype(creature,"Wizard")).
printed("Magus of the Mind",color(u)).
printed("Magus of the Mind",ability(("Magus of the Mind",1))).
ability(("Magus of the Mind",1),activated).
tap_cost(("Magus of the Mind",1)).
cost(("Magus of the Mind",1),give(sacrifice,1,filter(self,anything))).
instruction(("Magus of the Mind",1),1,game,might(cards)).

card("Magus of the Mirror").
legal("Magus of the Mirror").
printed_size("Magus of the Mirror",4,2).
mana_value("Magus of the Mirror",6).
cost_symbol("Magus of the Mirror",1,b).
cost_symbol("Magus of the Mirror",2,b).
identity("Magus of the Mirror",b).
printed("Magus of the Mirror",type(creature)).
printed("Magus of the Mirror",subtype(creature,"Human")).
printed("Magus of the Mirror",subtype(creature,"Wizard")).
printed("Magus of the Mirror",color(b)).
printed("Magus of the Mirror",ability(("Magus of the Mirror",1))).
ability(("Magus of the Mirror",1),activated).
tap_cost(("Magus of the Mirror",1)).
targeted(("Magus of the Mirror",1)).
cost(("Magus of the Mirror",1),give(sacrifice,1,filter(self,anything))).
restriction(("Magus of the Mirror",1),only_if(your_turn)).
target(("Magus of the Mirror",1),1,1,1,player(opponents)).
instruction(("Magus of the Mirror",1),1,future,might(anything)).

card("Magus of the Moat").
legal("Magus of the Moat").
printed_size("Magus of the Moat",0,3).
mana_value("Magus of the Moat",4).
cost_symbol("Magus of the Moat",1,w).
cost_symbol("Magus of the Moat",2,w).
identity("Magus of the Moat",w).
printed("Magus of the Moat",type(creature)).
printed("Magus of the Moat",subtype(creature,"Human")).
printed("Magus of the Moat",subtype(creature,"Wizard")).
printed("Magus of the Moat",color(w)).
printed("Magus of the Moat",ability(("Magus of the Moat",1))).
ability(("Magus of the Moat",1),static).

card("Magus of the Moon").
legal("Magus of the Moon").
printed_size("Magus of the Moon",2,2).
mana_value("Magus of the Moon",3).
cost_symbol("Magus of the Moon",1,r).
identity("Magus of the Moon",r).
printed("Magus of the Moon",type(creature)).
printed("Magus of the Moon",subtype(creature,"Human")).
printed("Magus of the Moon",subtype(creature,"Wizard")).
printed("Magus of the Moon",color(r)).
printed("Magus of the Moon",ability(("Magus of the Moon",1))).
ability(("Magus of the Moon",1),static).
continuous(("Magus of the Moon",1),1,filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always).
change(("Magus of the Moon",1),1,clear(subtypes(land))).
change(("Magus of the Moon",1),1,add(subtype(land,"Mountain"))).

card("Magus of the Order").
legal("Magus of the Order").
printed_size("Magus of the Order",3,3).
mana_value("Magus of the Order",4).
cost_symbol("Magus of the Order",1,g).
cost_symbol("Magus of the Order",2,g).
identity("Magus of the Order",g).
printed("Magus of the Order",type(creature)).
printed("Magus of the Order",subtype(creature,"Human")).
printed("Magus of the Order",subtype(creature,"Wizard")).
printed("Magus of the Order",color(g)).
printed("Magus of the Order",ability(("Magus of the Order",1))).
ability(("Magus of the Order",1),activated).
tap_cost(("Magus of the Order",1)).
cost(("Magus of the Order",1),unknown).
instruction(("Magus of the Order",1),1,future,might(anything)).

card("Magus of the Scroll").
legal("Magus of the Scroll").
printed_size("Magus of the Scroll",1,1).
mana_value("Magus of the Scroll",1).
cost_symbol("Magus of the Scroll",1,r).
identity("Magus of the Scroll",r).
printed("Magus of the Scroll",type(creature)).
printed("Magus of the Scroll",subtype(creature,"Human")).
printed("Magus of the Scroll",subtype(creature,"Wizard")).
printed("Magus of the Scroll",color(r)).
printed("Magus of the Scroll",ability(("Magus of the Scroll",1))).
ability(("Magus of the Scroll",1),activated).
tap_cost(("Magus of the Scroll",1)).
targeted(("Magus of the Scroll",1)).
target(("Magus of the Scroll",1),1,1,1,any).
instruction(("Magus of the Scroll",1),1,slot(1),might(damage)).
instruction(("Magus of the Scroll",1),1,game,might(life)).

card("Magus of the Tabernacle").
legal("Magus of the Tabernacle").
printed_size("Magus of the Tabernacle",2,6).
mana_value("Magus of the Tabernacle",4).
cost_symbol("Magus of the Tabernacle",1,w).
identity("Magus of the Tabernacle",w).
printed("Magus of the Tabernacle",type(creature)).
printed("Magus of the Tabernacle",subtype(creature,"Human")).
printed("Magus of the Tabernacle",subtype(creature,"Wizard")).
printed("Magus of the Tabernacle",color(w)).
printed("Magus of the Tabernacle",ability(("Magus of the Tabernacle",1))).
ability(("Magus of the Tabernacle",1),static).
ability(("Magus of the Tabernacle",2),triggered).
may_trigger(("Magus of the Tabernacle",2),turn_begins(you)).
instruction(("Magus of the Tabernacle",2),1,self,might(presence)).
instruction(("Magus of the Tabernacle",2),1,game,might(cards)).
continuous(("Magus of the Tabernacle",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Magus of the Tabernacle",1),1,add(ability(("Magus of the Tabernacle",2)))).

card("Magus of the Unseen").
legal("Magus of the Unseen").
printed_size("Magus of the Unseen",1,1).
mana_value("Magus of the Unseen",2).
cost_symbol("Magus of the Unseen",1,u).
identity("Magus of the Unseen",u).
printed("Magus of the Unseen",type(creature)).
printed("Magus of the Unseen",subtype(creature,"Human")).
printed("Magus of the Unseen",subtype(creature,"Wizard")).
printed("Magus of the Unseen",color(u)).
printed("Magus of the Unseen",ability(("Magus of the Unseen",1))).
ability(("Magus of the Unseen",1),activated).
tap_cost(("Magus of the Unseen",1)).
targeted(("Magus of the Unseen",1)).
lasting(("Magus of the Unseen",1)).
continuous(("Magus of the Unseen",1),1,filter(target,anything),always).
change(("Magus of the Unseen",1),1,take_control).
change(("Magus of the Unseen",1),1,add(keyword("haste"))).
target(("Magus of the Unseen",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Magus of the Unseen",1),1,slot(1),untap).
instruction(("Magus of the Unseen",1),2,slot(1),seize(turn)).
instruction(("Magus of the Unseen",1),3,slot(1),grant("haste")).
instruction(("Magus of the Unseen",1),4,future,might(tapped)).

card("Magus of the Vineyard").
legal("Magus of the Vineyard").
printed_size("Magus of the Vineyard",1,1).
mana_value("Magus of the Vineyard",1).
cost_symbol("Magus of the Vineyard",1,g).
identity("Magus of the Vineyard",g).
printed("Magus of the Vineyard",type(creature)).
printed("Magus of the Vineyard",subtype(creature,"Human")).
printed("Magus of the Vineyard",subtype(creature,"Wizard")).
printed("Magus of the Vineyard",color(g)).
printed("Magus of the Vineyard",ability(("Magus of the Vineyard",1))).
ability(("Magus of the Vineyard",1),triggered).
adds(("Magus of the Vineyard",1),mana(g,2)).
may_trigger(("Magus of the Vineyard",1),turn_begins(everyone)).
instruction(("Magus of the Vineyard",1),1,game,might(mana)).

card("Magus of the Wheel").
legal("Magus of the Wheel").
printed_size("Magus of the Wheel",3,3).
mana_value("Magus of the Wheel",3).
cost_symbol("Magus of the Wheel",1,r).
identity("Magus of the Wheel",r).
printed("Magus of the Wheel",type(creature)).
printed("Magus of the Wheel",subtype(creature,"Human")).
printed("Magus of the Wheel",subtype(creature,"Wizard")).
printed("Magus of the Wheel",color(r)).
printed("Magus of the Wheel",ability(("Magus of the Wheel",1))).
ability(("Magus of the Wheel",1),activated).
tap_cost(("Magus of the Wheel",1)).
cost(("Magus of the Wheel",1),give(sacrifice,1,filter(self,anything))).
instruction(("Magus of the Wheel",1),1,game,might(cards)).

card("Magus of the Will").
legal("Magus of the Will").
printed_size("Magus of the Will",3,3).
mana_value("Magus of the Will",3).
cost_symbol("Magus of the Will",1,b).
identity("Magus of the Will",b).
printed("Magus of the Will",type(creature)).
printed("Magus of the Will",subtype(creature,"Human")).
printed("Magus of the Will",subtype(creature,"Wizard")).
printed("Magus of the Will",color(b)).
printed("Magus of the Will",ability(("Magus of the Will",1))).
ability(("Magus of the Will",1),activated).
tap_cost(("Magus of the Will",1)).
cost(("Magus of the Will",1),give(exile,1,filter(self,anything))).
instruction(("Magus of the Will",1),1,game,might(cards)).

card("Maha, Its Feathers Night").
legal("Maha, Its Feathers Night").
printed_size("Maha, Its Feathers Night",6,5).
mana_value("Maha, Its Feathers Night",5).
cost_symbol("Maha, Its Feathers Night",1,b).
cost_symbol("Maha, Its Feathers Night",2,b).
identity("Maha, Its Feathers Night",b).
printed("Maha, Its Feathers Night",supertype(legendary)).
printed("Maha, Its Feathers Night",type(creature)).
printed("Maha, Its Feathers Night",subtype(creature,"Elemental")).
printed("Maha, Its Feathers Night",subtype(creature,"Bird")).
printed("Maha, Its Feathers Night",color(b)).
printed("Maha, Its Feathers Night",keyword("flying")).
printed("Maha, Its Feathers Night",keyword("trample")).
printed("Maha, Its Feathers Night",keyword("ward")).
printed("Maha, Its Feathers Night",ability(("Maha, Its Feathers Night",1))).
ability(("Maha, Its Feathers Night",1),static).
continuous(("Maha, Its Feathers Night",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Maha, Its Feathers Night",1),1,set_size(same,1)).
governs(("Maha, Its Feathers Night",1),unread(shrinking),all,always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mahadi, Emporium Master").
legal("Mahadi, Emporium Master").
printed_size("Mahadi, Emporium Master",3,3).
mana_value("Mahadi, Emporium Master",3).
cost_symbol("Mahadi, Emporium Master",1,b).
cost_symbol("Mahadi, Emporium Master",2,r).
identity("Mahadi, Emporium Master",b).
identity("Mahadi, Emporium Master",r).
printed("Mahadi, Emporium Master",supertype(legendary)).
printed("Mahadi, Emporium Master",type(creature)).
printed("Mahadi, Emporium Master",subtype(creature,"Devil")).
printed("Mahadi, Emporium Master",color(b)).
printed("Mahadi, Emporium Master",color(r)).
printed("Mahadi, Emporium Master",ability(("Mahadi, Emporium Master",1))).
ability(("Mahadi, Emporium Master",1),triggered).
may_trigger(("Mahadi, Emporium Master",1),turn_ends(you)).
instruction(("Mahadi, Emporium Master",1),1,game,might(newcomers)).

card("Mahamoti Djinn").
legal("Mahamoti Djinn").
printed_size("Mahamoti Djinn",5,6).
mana_value("Mahamoti Djinn",6).
cost_symbol("Mahamoti Djinn",1,u).
cost_symbol("Mahamoti Djinn",2,u).
identity("Mahamoti Djinn",u).
printed("Mahamoti Djinn",type(creature)).
printed("Mahamoti Djinn",subtype(creature,"Djinn")).
printed("Mahamoti Djinn",color(u)).
printed("Mahamoti Djinn",keyword("flying")).

card("Mai and Zuko").
printed_size("Mai and Zuko",3,5).
mana_value("Mai and Zuko",4).
cost_symbol("Mai and Zuko",1,u).
cost_symbol("Mai and Zuko",2,b).
cost_symbol("Mai and Zuko",3,r).
identity("Mai and Zuko",u).
identity("Mai and Zuko",b).
identity("Mai and Zuko",r).
printed("Mai and Zuko",supertype(legendary)).
printed("Mai and Zuko",type(creature)).
printed("Mai and Zuko",subtype(creature,"Human")).
printed("Mai and Zuko",subtype(creature,"Noble")).
printed("Mai and Zuko",subtype(creature,"Ally")).
printed("Mai and Zuko",color(u)).
printed("Mai and Zuko",color(b)).
printed("Mai and Zuko",color(r)).
printed("Mai and Zuko",keyword("firebending")).
printed("Mai and Zuko",ability(("Mai and Zuko",1))).
ability(("Mai and Zuko",1),triggered).
adds(("Mai and Zuko",1),mana(r,3)).
printed("Mai and Zuko",ability(("Mai and Zuko",2))).
ability(("Mai and Zuko",2),static).

card("Mai, Jaded Edge").
printed_size("Mai, Jaded Edge",1,3).
mana_value("Mai, Jaded Edge",2).
cost_symbol("Mai, Jaded Edge",1,r).
identity("Mai, Jaded Edge",r).
printed("Mai, Jaded Edge",supertype(legendary)).
printed("Mai, Jaded Edge",type(creature)).
printed("Mai, Jaded Edge",subtype(creature,"Human")).
printed("Mai, Jaded Edge",subtype(creature,"Noble")).
printed("Mai, Jaded Edge",color(r)).
printed("Mai, Jaded Edge",keyword("prowess")).
printed("Mai, Jaded Edge",ability(("Mai, Jaded Edge",1))).
ability(("Mai, Jaded Edge",1),activated).
restriction(("Mai, Jaded Edge",1),once).
instruction(("Mai, Jaded Edge",1),1,self,put("double strike",1)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Mai, Scornful Striker").
printed_size("Mai, Scornful Striker",2,2).
mana_value("Mai, Scornful Striker",2).
cost_symbol("Mai, Scornful Striker",1,b).
identity("Mai, Scornful Striker",b).
printed("Mai, Scornful Striker",supertype(legendary)).
printed("Mai, Scornful Striker",type(creature)).
printed("Mai, Scornful Striker",subtype(creature,"Human")).
printed("Mai, Scornful Striker",subtype(creature,"Noble")).
printed("Mai, Scornful Striker",subtype(creature,"Ally")).
printed("Mai, Scornful Striker",color(b)).
printed("Mai, Scornful Striker",keyword("first strike")).
printed("Mai, Scornful Striker",ability(("Mai, Scornful Striker",1))).
ability(("Mai, Scornful Striker",1),triggered).
triggers(("Mai, Scornful Striker",1),cast(everyone,filter(self,non(type(creature))))).
instruction(("Mai, Scornful Striker",1),1,game,might(life)).

card("Main Event Horizon").
mana_value("Main Event Horizon",5).
cost_symbol("Main Event Horizon",1,w).
cost_symbol("Main Event Horizon",2,w).
identity("Main Event Horizon",w).
printed("Main Event Horizon",type(sorcery)).
printed("Main Event Horizon",color(w)).
printed("Main Event Horizon",ability(("Main Event Horizon",1))).
ability(("Main Event Horizon",1),spell).
on_casting(("Main Event Horizon",1)).
cost(("Main Event Horizon",1),unknown).
instruction(("Main Event Horizon",1),1,all,might(presence)).
instruction(("Main Event Horizon",1),1,game,might(cards)).

card("Mairsil, the Pretender").
legal("Mairsil, the Pretender").
printed_size("Mairsil, the Pretender",4,4).
mana_value("Mairsil, the Pretender",4).
cost_symbol("Mairsil, the Pretender",1,u).
cost_symbol("Mairsil, the Pretender",2,b).
cost_symbol("Mairsil, the Pretender",3,r).
identity("Mairsil, the Pretender",u).
identity("Mairsil, the Pretender",b).
identity("Mairsil, the Pretender",r).
printed("Mairsil, the Pretender",supertype(legendary)).
printed("Mairsil, the Pretender",type(creature)).
printed("Mairsil, the Pretender",subtype(creature,"Human")).
printed("Mairsil, the Pretender",subtype(creature,"Wizard")).
printed("Mairsil, the Pretender",color(u)).
printed("Mairsil, the Pretender",color(b)).
printed("Mairsil, the Pretender",color(r)).
printed("Mairsil, the Pretender",ability(("Mairsil, the Pretender",1))).
ability(("Mairsil, the Pretender",1),triggered).
triggers(("Mairsil, the Pretender",1),enters(filter(self,anything))).
instruction(("Mairsil, the Pretender",1),1,self,might(counters)).
instruction(("Mairsil, the Pretender",1),1,self,might(presence)).
instruction(("Mairsil, the Pretender",1),1,game,might(cards)).
printed("Mairsil, the Pretender",ability(("Mairsil, the Pretender",2))).
ability(("Mairsil, the Pretender",2),static).
continuous(("Mairsil, the Pretender",2),1,filter(self,anything),always).
change(("Mairsil, the Pretender",2),1,borrow(filter(exiled_with,anything),activated)).
governs(("Mairsil, the Pretender",2),unread(permitting),all,always).

card("Maître Tree").
printed_size("Maître Tree",0,2).
mana_value("Maître Tree",3).
cost_symbol("Maître Tree",1,g).
identity("Maître Tree",g).
printed("Maître Tree",type(creature)).
printed("Maître Tree",subtype(creature,"Tree")).
printed("Maître Tree",color(g)).
printed("Maître Tree",ability(("Maître Tree",1))).
ability(("Maître Tree",1),triggered).
may_trigger(("Maître Tree",1),enters(filter(self,anything))).
instruction(("Maître Tree",1),1,future,might(anything)).

card("Maja, Bretagard Protector").
legal("Maja, Bretagard Protector").
printed_size("Maja, Bretagard Protector",2,3).
mana_value("Maja, Bretagard Protector",5).
cost_symbol("Maja, Bretagard Protector",1,g).
cost_symbol("Maja, Bretagard Protector",2,w).
cost_symbol("Maja, Bretagard Protector",3,w).
identity("Maja, Bretagard Protector",w).
identity("Maja, Bretagard Protector",g).
printed("Maja, Bretagard Protector",supertype(legendary)).
printed("Maja, Bretagard Protector",type(creature)).
printed("Maja, Bretagard Protector",subtype(creature,"Human")).
printed("Maja, Bretagard Protector",subtype(creature,"Warrior")).
printed("Maja, Bretagard Protector",color(w)).
printed("Maja, Bretagard Protector",color(g)).
printed("Maja, Bretagard Protector",ability(("Maja, Bretagard Protector",1))).
ability(("Maja, Bretagard Protector",1),static).
continuous(("Maja, Bretagard Protector",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Maja, Bretagard Protector",1),1,boost(1,1)).
printed("Maja, Bretagard Protector",ability(("Maja, Bretagard Protector",2))).
ability(("Maja, Bretagard Protector",2),triggered).
triggers(("Maja, Bretagard Protector",2),enters(filter(battlefield(you),type(land)))).
instruction(("Maja, Bretagard Protector",2),1,game,might(newcomers)).

card("Majestic Auricorn").
legal("Majestic Auricorn").
printed_size("Majestic Auricorn",4,4).
mana_value("Majestic Auricorn",5).
cost_symbol("Majestic Auricorn",1,w).
identity("Majestic Auricorn",w).
printed("Majestic Auricorn",type(creature)).
printed("Majestic Auricorn",subtype(creature,"Unicorn")).
printed("Majestic Auricorn",color(w)).
printed("Majestic Auricorn",keyword("mutate")).
printed("Majestic Auricorn",keyword("vigilance")).
printed("Majestic Auricorn",ability(("Majestic Auricorn",1))).
ability(("Majestic Auricorn",1),triggered).

card("Majestic Genesis").
legal("Majestic Genesis").
mana_value("Majestic Genesis",8).
cost_symbol("Majestic Genesis",1,g).
cost_symbol("Majestic Genesis",2,g).
identity("Majestic Genesis",g).
printed("Majestic Genesis",type(sorcery)).
printed("Majestic Genesis",color(g)).
printed("Majestic Genesis",ability(("Majestic Genesis",1))).
ability(("Majestic Genesis",1),spell).
instruction(("Majestic Genesis",1),1,future,might(anything)).

card("Majestic Heliopterus").
legal("Majestic Heliopterus").
printed_size("Majestic Heliopterus",2,2).
mana_value("Majestic Heliopterus",4).
cost_symbol("Majestic Heliopterus",1,w).
identity("Majestic Heliopterus",w).
printed("Majestic Heliopterus",type(creature)).
printed("Majestic Heliopterus",subtype(creature,"Dinosaur")).
printed("Majestic Heliopterus",color(w)).
printed("Majestic Heliopterus",keyword("flying")).
printed("Majestic Heliopterus",ability(("Majestic Heliopterus",1))).
ability(("Majestic Heliopterus",1),triggered).
targeted(("Majestic Heliopterus",1)).
lasting(("Majestic Heliopterus",1)).
continuous(("Majestic Heliopterus",1),1,filter(target,anything),always).
change(("Majestic Heliopterus",1),1,add(keyword("flying"))).

card("Majestic Metamorphosis").
legal("Majestic Metamorphosis").
mana_value("Majestic Metamorphosis",3).
cost_symbol("Majestic Metamorphosis",1,u).
identity("Majestic Metamorphosis",u).
printed("Majestic Metamorphosis",type(instant)).
printed("Majestic Metamorphosis",color(u)).
printed("Majestic Metamorphosis",ability(("Majestic Metamorphosis",1))).
ability(("Majestic Metamorphosis",1),spell).
targeted(("Majestic Metamorphosis",1)).
lasting(("Majestic Metamorphosis",1)).
continuous(("Majestic Metamorphosis",1),1,filter(target,anything),always).
change(("Majestic Metamorphosis",1),1,clear(subtypes(creature))).
change(("Majestic Metamorphosis",1),1,add(subtype(creature,"Angel"))).
change(("Majestic Metamorphosis",1),1,add(type(artifact))).
change(("Majestic Metamorphosis",1),1,add(type(creature))).
change(("Majestic Metamorphosis",1),1,set_size(4,4)).
change(("Majestic Metamorphosis",1),1,add(keyword("flying"))).
target(("Majestic Metamorphosis",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Majestic Metamorphosis",1),1,slot(1),might(brief(traits))).
instruction(("Majestic Metamorphosis",1),1,slot(1),might(brief(size))).
instruction(("Majestic Metamorphosis",1),1,slot(1),might(presence)).
instruction(("Majestic Metamorphosis",1),1,slot(1),might(counters)).
instruction(("Majestic Metamorphosis",1),2,game,draw).

card("Majestic Myriarch").
legal("Majestic Myriarch").
printed_size("Majestic Myriarch",0,0).
mana_value("Majestic Myriarch",5).
cost_symbol("Majestic Myriarch",1,g).
identity("Majestic Myriarch",g).
printed("Majestic Myriarch",type(creature)).
printed("Majestic Myriarch",subtype(creature,"Chimera")).
printed("Majestic Myriarch",color(g)).
printed("Majestic Myriarch",ability(("Majestic Myriarch",1))).
ability(("Majestic Myriarch",1),static).
continuous(("Majestic Myriarch",1),1,filter(self,anything),always).
change(("Majestic Myriarch",1),1,define_size(product(2,count(filter(battlefield(you),type(creature)))),product(2,count(filter(battlefield(you),type(creature)))))).
printed("Majestic Myriarch",ability(("Majestic Myriarch",2))).
ability(("Majestic Myriarch",2),triggered).
lasting(("Majestic Myriarch",2)).
on_source(("Majestic Myriarch",2)).
continuous(("Majestic Myriarch",2),1,filter(target,anything),always).
change(("Majestic Myriarch",2),1,add(keyword("flying"))).
unmodelled(("Majestic Myriarch",2),keywords,filter(target,anything)).
may_trigger(("Majestic Myriarch",2),turn_ends(everyone)).
instruction(("Majestic Myriarch",2),1,future,might(anything)).
frail("Majestic Myriarch").

card("Major Teroh").
legal("Major Teroh").
printed_size("Major Teroh",2,3).
mana_value("Major Teroh",4).
cost_symbol("Major Teroh",1,w).
identity("Major Teroh",w).
printed("Major Teroh",supertype(legendary)).
printed("Major Teroh",type(creature)).
printed("Major Teroh",subtype(creature,"Bird")).
printed("Major Teroh",subtype(creature,"Soldier")).
printed("Major Teroh",color(w)).
printed("Major Teroh",keyword("flying")).
printed("Major Teroh",ability(("Major Teroh",1))).
ability(("Major Teroh",1),activated).
cost(("Major Teroh",1),give(sacrifice,1,filter(self,anything))).
instruction(("Major Teroh",1),1,each(filter(battlefield(everyone),both(color(b),type(creature)))),move(exile)).

card("Make a _____ Splash").
legal("Make a _____ Splash").
mana_value("Make a _____ Splash",3).
cost_symbol("Make a _____ Splash",1,u).
identity("Make a _____ Splash",u).
printed("Make a _____ Splash",type(enchantment)).
printed("Make a _____ Splash",color(u)).
printed("Make a _____ Splash",keyword("flash")).
printed("Make a _____ Splash",ability(("Make a _____ Splash",1))).
ability(("Make a _____ Splash",1),triggered).
triggers(("Make a _____ Splash",1),enters(filter(self,anything))).
instruction(("Make a _____ Splash",1),1,future,might(anything)).
printed("Make a _____ Splash",ability(("Make a _____ Splash",2))).
ability(("Make a _____ Splash",2),triggered).
targeted(("Make a _____ Splash",2)).
may_trigger(("Make a _____ Splash",2),state(unknown)).
target(("Make a _____ Splash",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Make a _____ Splash",2),1,uncounted).
instruction(("Make a _____ Splash",2),1,slot(1),might(tapped)).
instruction(("Make a _____ Splash",2),1,self,might(tapped)).

card("Make a Stand").
legal("Make a Stand").
mana_value("Make a Stand",3).
cost_symbol("Make a Stand",1,w).
identity("Make a Stand",w).
printed("Make a Stand",type(instant)).
printed("Make a Stand",color(w)).
printed("Make a Stand",ability(("Make a Stand",1))).
ability(("Make a Stand",1),spell).
lasting(("Make a Stand",1)).
continuous(("Make a Stand",1),1,filter(battlefield(you),type(creature)),always).
change(("Make a Stand",1),1,boost(1,0)).
change(("Make a Stand",1),1,add(keyword("indestructible"))).
instruction(("Make a Stand",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Make a Stand",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Make a Wish").
legal("Make a Wish").
mana_value("Make a Wish",4).
cost_symbol("Make a Wish",1,g).
identity("Make a Wish",g).
printed("Make a Wish",type(sorcery)).
printed("Make a Wish",color(g)).
printed("Make a Wish",ability(("Make a Wish",1))).
ability(("Make a Wish",1),spell).
instruction(("Make a Wish",1),1,game,might(cards)).

card("Make an Example").
legal("Make an Example").
mana_value("Make an Example",4).
cost_symbol("Make an Example",1,b).
identity("Make an Example",b).
printed("Make an Example",type(sorcery)).
printed("Make an Example",color(b)).
printed("Make an Example",ability(("Make an Example",1))).
ability(("Make an Example",1),spell).
instruction(("Make an Example",1),1,all,might(presence)).
instruction(("Make an Example",1),1,game,might(cards)).

card("Make Disappear").
legal("Make Disappear").
mana_value("Make Disappear",2).
cost_symbol("Make Disappear",1,u).
identity("Make Disappear",u).
printed("Make Disappear",type(instant)).
printed("Make Disappear",color(u)).
printed("Make Disappear",keyword("casualty")).
printed("Make Disappear",ability(("Make Disappear",1))).
ability(("Make Disappear",1),spell).
targeted(("Make Disappear",1)).
target(("Make Disappear",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Make Disappear",1),1,slot(1),might(stack)).

card("Make Mischief").
legal("Make Mischief").
mana_value("Make Mischief",3).
cost_symbol("Make Mischief",1,r).
identity("Make Mischief",r).
printed("Make Mischief",type(sorcery)).
printed("Make Mischief",color(r)).
printed("Make Mischief",ability(("Make Mischief",1))).
ability(("Make Mischief",1),spell).
targeted(("Make Mischief",1)).
target(("Make Mischief",1),1,1,1,any).
instruction(("Make Mischief",1),1,future,might(anything)).

card("Make Obsolete").
legal("Make Obsolete").
mana_value("Make Obsolete",3).
cost_symbol("Make Obsolete",1,b).
identity("Make Obsolete",b).
printed("Make Obsolete",type(instant)).
printed("Make Obsolete",color(b)).
printed("Make Obsolete",ability(("Make Obsolete",1))).
ability(("Make Obsolete",1),spell).
lasting(("Make Obsolete",1)).
continuous(("Make Obsolete",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Make Obsolete",1),1,boost(-1,-1)).
instruction(("Make Obsolete",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Make Your Mark").
legal("Make Your Mark").
mana_value("Make Your Mark",1).
cost_symbol("Make Your Mark",1,r).
cost_symbol("Make Your Mark",1,w).
identity("Make Your Mark",w).
identity("Make Your Mark",r).
printed("Make Your Mark",type(instant)).
printed("Make Your Mark",color(w)).
printed("Make Your Mark",color(r)).
printed("Make Your Mark",ability(("Make Your Mark",1))).
ability(("Make Your Mark",1),spell).
targeted(("Make Your Mark",1)).
lasting(("Make Your Mark",1)).
continuous(("Make Your Mark",1),1,filter(target,anything),always).
change(("Make Your Mark",1),1,boost(1,0)).
target(("Make Your Mark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Make Your Mark",1),1,slot(1),boost(1,0)).
instruction(("Make Your Mark",1),2,game,might(newcomers)).

card("Make Your Move").
legal("Make Your Move").
mana_value("Make Your Move",3).
cost_symbol("Make Your Move",1,w).
identity("Make Your Move",w).
printed("Make Your Move",type(instant)).
printed("Make Your Move",color(w)).
printed("Make Your Move",ability(("Make Your Move",1))).
ability(("Make Your Move",1),spell).
targeted(("Make Your Move",1)).
target(("Make Your Move",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),at_least(power,4)),both(type(enchantment),at_least(power,4))),both(type(creature),at_least(power,4)))))).
instruction(("Make Your Move",1),1,slot(1),move(destroy)).

card("Make Your Own Luck").
legal("Make Your Own Luck").
mana_value("Make Your Own Luck",5).
cost_symbol("Make Your Own Luck",1,g).
cost_symbol("Make Your Own Luck",2,u).
identity("Make Your Own Luck",u).
identity("Make Your Own Luck",g).
printed("Make Your Own Luck",type(sorcery)).
printed("Make Your Own Luck",color(u)).
printed("Make Your Own Luck",color(g)).
printed("Make Your Own Luck",ability(("Make Your Own Luck",1))).
ability(("Make Your Own Luck",1),spell).
instruction(("Make Your Own Luck",1),1,game,might(cards)).
instruction(("Make Your Own Luck",1),1,self,might(traits)).
instruction(("Make Your Own Luck",1),1,self,might(size)).
instruction(("Make Your Own Luck",1),1,self,might(presence)).
instruction(("Make Your Own Luck",1),1,self,might(counters)).

card("Make Yourself Useful").
printed("Make Yourself Useful",type(scheme)).
printed("Make Yourself Useful",ability(("Make Yourself Useful",1))).
ability(("Make Yourself Useful",1),triggered).
targeted(("Make Yourself Useful",1)).

card("Makeshift Battalion").
legal("Makeshift Battalion").
printed_size("Makeshift Battalion",3,2).
mana_value("Makeshift Battalion",3).
cost_symbol("Makeshift Battalion",1,w).
identity("Makeshift Battalion",w).
printed("Makeshift Battalion",type(creature)).
printed("Makeshift Battalion",subtype(creature,"Human")).
printed("Makeshift Battalion",subtype(creature,"Soldier")).
printed("Makeshift Battalion",color(w)).
printed("Makeshift Battalion",ability(("Makeshift Battalion",1))).
ability(("Makeshift Battalion",1),triggered).

card("Makeshift Binding").
legal("Makeshift Binding").
mana_value("Makeshift Binding",3).
cost_symbol("Makeshift Binding",1,w).
identity("Makeshift Binding",w).
printed("Makeshift Binding",type(enchantment)).
printed("Makeshift Binding",color(w)).
printed("Makeshift Binding",ability(("Makeshift Binding",1))).
ability(("Makeshift Binding",1),triggered).
targeted(("Makeshift Binding",1)).
triggers(("Makeshift Binding",1),enters(filter(self,anything))).
target(("Makeshift Binding",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Makeshift Binding",1),1,slot(1),might(presence)).
instruction(("Makeshift Binding",1),1,game,might(cards)).
instruction(("Makeshift Binding",1),2,players(you),gain_life(2)).
returns_exiled("Makeshift Binding").

card("Makeshift Mannequin").
legal("Makeshift Mannequin").
mana_value("Makeshift Mannequin",4).
cost_symbol("Makeshift Mannequin",1,b).
identity("Makeshift Mannequin",b).
printed("Makeshift Mannequin",type(instant)).
printed("Makeshift Mannequin",color(b)).
printed("Makeshift Mannequin",ability(("Makeshift Mannequin",1))).
ability(("Makeshift Mannequin",1),spell).
targeted(("Makeshift Mannequin",1)).
lasting(("Makeshift Mannequin",1)).
ability(("Makeshift Mannequin",2),triggered).
triggers(("Makeshift Mannequin",2),targeted(filter(self,anything),everyone)).
instruction(("Makeshift Mannequin",2),1,self,move(sacrifice)).
continuous(("Makeshift Mannequin",1),1,filter(only(target,counter("mannequin")),anything),always).
change(("Makeshift Mannequin",1),1,add(ability(("Makeshift Mannequin",2)))).
target(("Makeshift Mannequin",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Makeshift Mannequin",1),1,future,might(anything)).

card("Makeshift Mauler").
legal("Makeshift Mauler").
printed_size("Makeshift Mauler",4,5).
mana_value("Makeshift Mauler",4).
cost_symbol("Makeshift Mauler",1,u).
identity("Makeshift Mauler",u).
printed("Makeshift Mauler",type(creature)).
printed("Makeshift Mauler",subtype(creature,"Zombie")).
printed("Makeshift Mauler",subtype(creature,"Horror")).
printed("Makeshift Mauler",color(u)).
printed("Makeshift Mauler",ability(("Makeshift Mauler",1))).
ability(("Makeshift Mauler",1),static).
on_casting(("Makeshift Mauler",1)).
cost(("Makeshift Mauler",1),give(exile,1,filter(graveyard(you),type(creature)))).

card("Makeshift Munitions").
legal("Makeshift Munitions").
mana_value("Makeshift Munitions",2).
cost_symbol("Makeshift Munitions",1,r).
identity("Makeshift Munitions",r).
printed("Makeshift Munitions",type(enchantment)).
printed("Makeshift Munitions",color(r)).
printed("Makeshift Munitions",ability(("Makeshift Munitions",1))).
ability(("Makeshift Munitions",1),activated).
targeted(("Makeshift Munitions",1)).
cost(("Makeshift Munitions",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Makeshift Munitions",1),1,1,1,any).
instruction(("Makeshift Munitions",1),1,slot(1),damage(1)).

card("Makindi Aeronaut").
legal("Makindi Aeronaut").
printed_size("Makindi Aeronaut",1,3).
mana_value("Makindi Aeronaut",2).
cost_symbol("Makindi Aeronaut",1,w).
identity("Makindi Aeronaut",w).
printed("Makindi Aeronaut",type(creature)).
printed("Makindi Aeronaut",subtype(creature,"Kor")).
printed("Makindi Aeronaut",subtype(creature,"Scout")).
printed("Makindi Aeronaut",subtype(creature,"Ally")).
printed("Makindi Aeronaut",color(w)).
printed("Makindi Aeronaut",keyword("flying")).

card("Makindi Griffin").
legal("Makindi Griffin").
printed_size("Makindi Griffin",2,4).
mana_value("Makindi Griffin",4).
cost_symbol("Makindi Griffin",1,w).
identity("Makindi Griffin",w).
printed("Makindi Griffin",type(creature)).
printed("Makindi Griffin",subtype(creature,"Griffin")).
printed("Makindi Griffin",color(w)).
printed("Makindi Griffin",keyword("flying")).

card("Makindi Mesas").
legal("Makindi Mesas").
identity("Makindi Mesas",w).
printed("Makindi Mesas",type(land)).
printed("Makindi Mesas",ability(("Makindi Mesas",1))).
ability(("Makindi Mesas",1),static).
on_entering(("Makindi Mesas",1)).
instruction(("Makindi Mesas",1),1,self,tap).
printed("Makindi Mesas",ability(("Makindi Mesas",2))).
ability(("Makindi Mesas",2),activated).
tap_cost(("Makindi Mesas",2)).
adds(("Makindi Mesas",2),mana(w,1)).
instruction(("Makindi Mesas",2),1,game,might(mana)).
face_of("Makindi Mesas","Makindi Stampede // Makindi Mesas",2).

card("Makindi Ox").
legal("Makindi Ox").
printed_size("Makindi Ox",4,4).
mana_value("Makindi Ox",5).
cost_symbol("Makindi Ox",1,w).
identity("Makindi Ox",w).
printed("Makindi Ox",type(creature)).
printed("Makindi Ox",subtype(creature,"Ox")).
printed("Makindi Ox",color(w)).
printed("Makindi Ox",ability(("Makindi Ox",1))).
ability(("Makindi Ox",1),triggered).
targeted(("Makindi Ox",1)).
triggers(("Makindi Ox",1),enters(filter(battlefield(you),type(land)))).
target(("Makindi Ox",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Makindi Ox",1),1,slot(1),tap).

card("Makindi Patrol").
legal("Makindi Patrol").
printed_size("Makindi Patrol",2,3).
mana_value("Makindi Patrol",3).
cost_symbol("Makindi Patrol",1,w).
identity("Makindi Patrol",w).
printed("Makindi Patrol",type(creature)).
printed("Makindi Patrol",subtype(creature,"Human")).
printed("Makindi Patrol",subtype(creature,"Knight")).
printed("Makindi Patrol",subtype(creature,"Ally")).
printed("Makindi Patrol",color(w)).
printed("Makindi Patrol",ability(("Makindi Patrol",1))).
ability(("Makindi Patrol",1),triggered).
lasting(("Makindi Patrol",1)).
continuous(("Makindi Patrol",1),1,filter(battlefield(you),type(creature)),always).
change(("Makindi Patrol",1),1,add(keyword("vigilance"))).
triggers(("Makindi Patrol",1),enters(filter(self,anything))).
triggers(("Makindi Patrol",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Makindi Patrol",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Makindi Shieldmate").
legal("Makindi Shieldmate").
printed_size("Makindi Shieldmate",0,3).
mana_value("Makindi Shieldmate",3).
cost_symbol("Makindi Shieldmate",1,w).
identity("Makindi Shieldmate",w).
printed("Makindi Shieldmate",type(creature)).
printed("Makindi Shieldmate",subtype(creature,"Kor")).
printed("Makindi Shieldmate",subtype(creature,"Soldier")).
printed("Makindi Shieldmate",subtype(creature,"Ally")).
printed("Makindi Shieldmate",color(w)).
printed("Makindi Shieldmate",keyword("defender")).
printed("Makindi Shieldmate",ability(("Makindi Shieldmate",1))).
ability(("Makindi Shieldmate",1),triggered).
triggers(("Makindi Shieldmate",1),enters(filter(self,anything))).
triggers(("Makindi Shieldmate",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Makindi Shieldmate",1),1,self,might(counters)).

card("Makindi Sliderunner").
legal("Makindi Sliderunner").
printed_size("Makindi Sliderunner",2,1).
mana_value("Makindi Sliderunner",2).
cost_symbol("Makindi Sliderunner",1,r).
identity("Makindi Sliderunner",r).
printed("Makindi Sliderunner",type(creature)).
printed("Makindi Sliderunner",subtype(creature,"Beast")).
printed("Makindi Sliderunner",color(r)).
printed("Makindi Sliderunner",keyword("trample")).
printed("Makindi Sliderunner",ability(("Makindi Sliderunner",1))).
ability(("Makindi Sliderunner",1),triggered).
lasting(("Makindi Sliderunner",1)).
on_source(("Makindi Sliderunner",1)).
continuous(("Makindi Sliderunner",1),1,filter(target,anything),always).
change(("Makindi Sliderunner",1),1,boost(1,1)).
triggers(("Makindi Sliderunner",1),enters(filter(battlefield(you),type(land)))).
instruction(("Makindi Sliderunner",1),1,self,boost(1,1)).

card("Makindi Stampede").
legal("Makindi Stampede").
mana_value("Makindi Stampede",5).
cost_symbol("Makindi Stampede",1,w).
cost_symbol("Makindi Stampede",2,w).
identity("Makindi Stampede",w).
printed("Makindi Stampede",type(sorcery)).
printed("Makindi Stampede",color(w)).
printed("Makindi Stampede",ability(("Makindi Stampede",1))).
ability(("Makindi Stampede",1),spell).
lasting(("Makindi Stampede",1)).
continuous(("Makindi Stampede",1),1,filter(battlefield(you),type(creature)),always).
change(("Makindi Stampede",1),1,boost(2,2)).
instruction(("Makindi Stampede",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
face_of("Makindi Stampede","Makindi Stampede // Makindi Mesas",1).

card("Malach of the Dawn").
legal("Malach of the Dawn").
printed_size("Malach of the Dawn",2,4).
mana_value("Malach of the Dawn",4).
cost_symbol("Malach of the Dawn",1,w).
cost_symbol("Malach of the Dawn",2,w).
identity("Malach of the Dawn",w).
printed("Malach of the Dawn",type(creature)).
printed("Malach of the Dawn",subtype(creature,"Angel")).
printed("Malach of the Dawn",color(w)).
printed("Malach of the Dawn",keyword("flying")).
printed("Malach of the Dawn",ability(("Malach of the Dawn",1))).
ability(("Malach of the Dawn",1),activated).
instruction(("Malach of the Dawn",1),1,self,might(shield)).

card("Malachite Golem").
legal("Malachite Golem").
printed_size("Malachite Golem",5,3).
mana_value("Malachite Golem",6).
identity("Malachite Golem",g).
printed("Malachite Golem",type(artifact)).
printed("Malachite Golem",type(creature)).
printed("Malachite Golem",subtype(creature,"Golem")).
printed("Malachite Golem",ability(("Malachite Golem",1))).
ability(("Malachite Golem",1),activated).
lasting(("Malachite Golem",1)).
on_source(("Malachite Golem",1)).
continuous(("Malachite Golem",1),1,filter(target,anything),always).
change(("Malachite Golem",1),1,add(keyword("trample"))).
instruction(("Malachite Golem",1),1,self,grant("trample")).

card("Malachite Talisman").
legal("Malachite Talisman").
mana_value("Malachite Talisman",2).
printed("Malachite Talisman",type(artifact)).
printed("Malachite Talisman",ability(("Malachite Talisman",1))).
ability(("Malachite Talisman",1),triggered).
targeted(("Malachite Talisman",1)).
triggers(("Malachite Talisman",1),cast(everyone,filter(self,color(g)))).
target(("Malachite Talisman",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Malachite Talisman",1),1,slot(1),might(tapped)).

card("Malady Invoker").
legal("Malady Invoker").
printed_size("Malady Invoker",3,3).
mana_value("Malady Invoker",2).
costless("Malady Invoker").
identity("Malady Invoker",b).
identity("Malady Invoker",g).
printed("Malady Invoker",type(creature)).
printed("Malady Invoker",subtype(creature,"Phyrexian")).
printed("Malady Invoker",subtype(creature,"Treefolk")).
printed("Malady Invoker",color(b)).
printed("Malady Invoker",color(g)).
printed("Malady Invoker",ability(("Malady Invoker",1))).
ability(("Malady Invoker",1),triggered).
targeted(("Malady Invoker",1)).
lasting(("Malady Invoker",1)).
unmodelled(("Malady Invoker",1),size,filter(target,anything)).
face_of("Malady Invoker","Herbology Instructor // Malady Invoker",2).

card("Malakir Blood-Priest").
legal("Malakir Blood-Priest").
printed_size("Malakir Blood-Priest",2,1).
mana_value("Malakir Blood-Priest",2).
cost_symbol("Malakir Blood-Priest",1,b).
identity("Malakir Blood-Priest",b).
printed("Malakir Blood-Priest",type(creature)).
printed("Malakir Blood-Priest",subtype(creature,"Vampire")).
printed("Malakir Blood-Priest",subtype(creature,"Cleric")).
printed("Malakir Blood-Priest",color(b)).
printed("Malakir Blood-Priest",ability(("Malakir Blood-Priest",1))).
ability(("Malakir Blood-Priest",1),triggered).
triggers(("Malakir Blood-Priest",1),enters(filter(self,anything))).
instruction(("Malakir Blood-Priest",1),1,game,might(life)).

card("Malakir Bloodwitch").
legal("Malakir Bloodwitch").
printed_size("Malakir Bloodwitch",4,4).
mana_value("Malakir Bloodwitch",5).
cost_symbol("Malakir Bloodwitch",1,b).
cost_symbol("Malakir Bloodwitch",2,b).
identity("Malakir Bloodwitch",b).
printed("Malakir Bloodwitch",type(creature)).
printed("Malakir Bloodwitch",subtype(creature,"Vampire")).
printed("Malakir Bloodwitch",subtype(creature,"Shaman")).
printed("Malakir Bloodwitch",color(b)).
printed("Malakir Bloodwitch",keyword("flying")).
printed("Malakir Bloodwitch",keyword("protection from white")).
printed("Malakir Bloodwitch",ability(("Malakir Bloodwitch",1))).
ability(("Malakir Bloodwitch",1),triggered).
triggers(("Malakir Bloodwitch",1),enters(filter(self,anything))).
instruction(("Malakir Bloodwitch",1),1,game,might(life)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Malakir Cullblade").
legal("Malakir Cullblade").
printed_size("Malakir Cullblade",1,1).
mana_value("Malakir Cullblade",2).
cost_symbol("Malakir Cullblade",1,b).
identity("Malakir Cullblade",b).
printed("Malakir Cullblade",type(creature)).
printed("Malakir Cullblade",subtype(creature,"Vampire")).
printed("Malakir Cullblade",subtype(creature,"Warrior")).
printed("Malakir Cullblade",color(b)).
printed("Malakir Cullblade",ability(("Malakir Cullblade",1))).
ability(("Malakir Cullblade",1),triggered).
triggers(("Malakir Cullblade",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Malakir Cullblade",1),1,self,put("+1/+1",1)).

card("Malakir Familiar").
legal("Malakir Familiar").
printed_size("Malakir Familiar",2,1).
mana_value("Malakir Familiar",3).
cost_symbol("Malakir Familiar",1,b).
identity("Malakir Familiar",b).
printed("Malakir Familiar",type(creature)).
printed("Malakir Familiar",subtype(creature,"Bat")).
printed("Malakir Familiar",color(b)).
printed("Malakir Familiar",keyword("flying")).
printed("Malakir Familiar",keyword("deathtouch")).
printed("Malakir Familiar",ability(("Malakir Familiar",1))).
ability(("Malakir Familiar",1),triggered).
lasting(("Malakir Familiar",1)).
on_source(("Malakir Familiar",1)).
continuous(("Malakir Familiar",1),1,filter(target,anything),always).
change(("Malakir Familiar",1),1,boost(1,1)).
may_trigger(("Malakir Familiar",1),life).
instruction(("Malakir Familiar",1),1,self,boost(1,1)).

card("Malakir Mire").
legal("Malakir Mire").
identity("Malakir Mire",b).
printed("Malakir Mire",type(land)).
printed("Malakir Mire",ability(("Malakir Mire",1))).
ability(("Malakir Mire",1),static).
on_entering(("Malakir Mire",1)).
instruction(("Malakir Mire",1),1,self,tap).
printed("Malakir Mire",ability(("Malakir Mire",2))).
ability(("Malakir Mire",2),activated).
tap_cost(("Malakir Mire",2)).
adds(("Malakir Mire",2),mana(b,1)).
instruction(("Malakir Mire",2),1,game,might(mana)).
face_of("Malakir Mire","Malakir Rebirth // Malakir Mire",2).

card("Malakir Rebirth").
legal("Malakir Rebirth").
mana_value("Malakir Rebirth",1).
cost_symbol("Malakir Rebirth",1,b).
identity("Malakir Rebirth",b).
printed("Malakir Rebirth",type(instant)).
printed("Malakir Rebirth",color(b)).
printed("Malakir Rebirth",ability(("Malakir Rebirth",1))).
ability(("Malakir Rebirth",1),spell).
targeted(("Malakir Rebirth",1)).
lasting(("Malakir Rebirth",1)).
ability(("Malakir Rebirth",2),triggered).
triggers(("Malakir Rebirth",2),dies(filter(self,anything))).
instruction(("Malakir Rebirth",2),1,future,might(anything)).
continuous(("Malakir Rebirth",1),1,filter(target,anything),always).
change(("Malakir Rebirth",1),1,add(ability(("Malakir Rebirth",2)))).
target(("Malakir Rebirth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Malakir Rebirth",1),1,players(you),lose_life(2)).
instruction(("Malakir Rebirth",1),2,slot(1),might(brief(traits))).
face_of("Malakir Rebirth","Malakir Rebirth // Malakir Mire",1).

card("Malakir Soothsayer").
legal("Malakir Soothsayer").
printed_size("Malakir Soothsayer",4,4).
mana_value("Malakir Soothsayer",5).
cost_symbol("Malakir Soothsayer",1,b).
identity("Malakir Soothsayer",b).
printed("Malakir Soothsayer",type(creature)).
printed("Malakir Soothsayer",subtype(creature,"Vampire")).
printed("Malakir Soothsayer",subtype(creature,"Shaman")).
printed("Malakir Soothsayer",subtype(creature,"Ally")).
printed("Malakir Soothsayer",color(b)).
printed("Malakir Soothsayer",ability(("Malakir Soothsayer",1))).
ability(("Malakir Soothsayer",1),activated).
tap_cost(("Malakir Soothsayer",1)).
cost(("Malakir Soothsayer",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Malakir Soothsayer",1),1,game,draw).
instruction(("Malakir Soothsayer",1),2,players(you),lose_life(1)).

card("Malamet Battle Glyph").
legal("Malamet Battle Glyph").
mana_value("Malamet Battle Glyph",1).
cost_symbol("Malamet Battle Glyph",1,g).
identity("Malamet Battle Glyph",g).
printed("Malamet Battle Glyph",type(sorcery)).
printed("Malamet Battle Glyph",color(g)).
printed("Malamet Battle Glyph",ability(("Malamet Battle Glyph",1))).
ability(("Malamet Battle Glyph",1),spell).
targeted(("Malamet Battle Glyph",1)).
target(("Malamet Battle Glyph",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Malamet Battle Glyph",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Malamet Battle Glyph",1),1,slot(1),might(counters)).
instruction(("Malamet Battle Glyph",1),1,slot(2),might(counters)).
instruction(("Malamet Battle Glyph",1),1,slot(1),might(presence)).
instruction(("Malamet Battle Glyph",1),1,slot(2),might(presence)).
instruction(("Malamet Battle Glyph",1),1,all,might(presence)).
instruction(("Malamet Battle Glyph",1),1,game,might(cards)).

card("Malamet Brawler").
legal("Malamet Brawler").
printed_size("Malamet Brawler",2,2).
mana_value("Malamet Brawler",2).
cost_symbol("Malamet Brawler",1,g).
identity("Malamet Brawler",g).
printed("Malamet Brawler",type(creature)).
printed("Malamet Brawler",subtype(creature,"Cat")).
printed("Malamet Brawler",subtype(creature,"Warrior")).
printed("Malamet Brawler",color(g)).
printed("Malamet Brawler",ability(("Malamet Brawler",1))).
ability(("Malamet Brawler",1),triggered).
targeted(("Malamet Brawler",1)).
lasting(("Malamet Brawler",1)).
continuous(("Malamet Brawler",1),1,filter(target,anything),always).
change(("Malamet Brawler",1),1,add(keyword("trample"))).

card("Malamet Scythe").
legal("Malamet Scythe").
mana_value("Malamet Scythe",3).
cost_symbol("Malamet Scythe",1,g).
identity("Malamet Scythe",g).
printed("Malamet Scythe",type(artifact)).
printed("Malamet Scythe",subtype(artifact,"Equipment")).
printed("Malamet Scythe",color(g)).
printed("Malamet Scythe",keyword("flash")).
printed("Malamet Scythe",keyword("equip")).
printed("Malamet Scythe",ability(("Malamet Scythe",1))).
ability(("Malamet Scythe",1),triggered).
targeted(("Malamet Scythe",1)).
triggers(("Malamet Scythe",1),enters(filter(self,anything))).
target(("Malamet Scythe",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Malamet Scythe",1),1,all,might(traits)).
instruction(("Malamet Scythe",1),1,all,might(size)).
instruction(("Malamet Scythe",1),1,all,might(presence)).
printed("Malamet Scythe",ability(("Malamet Scythe",2))).
ability(("Malamet Scythe",2),static).
continuous(("Malamet Scythe",2),1,filter(attached,anything),always).
change(("Malamet Scythe",2),1,boost(2,2)).
printed("Malamet Scythe",ability(("Malamet Scythe",3))).
ability(("Malamet Scythe",3),activated).
targeted(("Malamet Scythe",3)).
target(("Malamet Scythe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Malamet Scythe",3),1,slot(1),attach).

card("Malamet Veteran").
legal("Malamet Veteran").
printed_size("Malamet Veteran",5,4).
mana_value("Malamet Veteran",5).
cost_symbol("Malamet Veteran",1,g).
identity("Malamet Veteran",g).
printed("Malamet Veteran",type(creature)).
printed("Malamet Veteran",subtype(creature,"Cat")).
printed("Malamet Veteran",subtype(creature,"Warrior")).
printed("Malamet Veteran",color(g)).
printed("Malamet Veteran",keyword("trample")).
printed("Malamet Veteran",ability(("Malamet Veteran",1))).
ability(("Malamet Veteran",1),triggered).
targeted(("Malamet Veteran",1)).

card("Malamet War Scribe").
legal("Malamet War Scribe").
printed_size("Malamet War Scribe",4,3).
mana_value("Malamet War Scribe",5).
cost_symbol("Malamet War Scribe",1,w).
cost_symbol("Malamet War Scribe",2,w).
identity("Malamet War Scribe",w).
printed("Malamet War Scribe",type(creature)).
printed("Malamet War Scribe",subtype(creature,"Cat")).
printed("Malamet War Scribe",subtype(creature,"Warrior")).
printed("Malamet War Scribe",color(w)).
printed("Malamet War Scribe",ability(("Malamet War Scribe",1))).
ability(("Malamet War Scribe",1),triggered).
lasting(("Malamet War Scribe",1)).
continuous(("Malamet War Scribe",1),1,filter(battlefield(you),type(creature)),always).
change(("Malamet War Scribe",1),1,boost(2,1)).
triggers(("Malamet War Scribe",1),enters(filter(self,anything))).
instruction(("Malamet War Scribe",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Malanthrope").
legal("Malanthrope").
printed_size("Malanthrope",2,2).
mana_value("Malanthrope",3).
cost_symbol("Malanthrope",1,g).
cost_symbol("Malanthrope",2,u).
identity("Malanthrope",u).
identity("Malanthrope",g).
printed("Malanthrope",type(creature)).
printed("Malanthrope",subtype(creature,"Tyranid")).
printed("Malanthrope",color(u)).
printed("Malanthrope",color(g)).
printed("Malanthrope",keyword("flying")).
printed("Malanthrope",ability(("Malanthrope",1))).
ability(("Malanthrope",1),triggered).
targeted(("Malanthrope",1)).
triggers(("Malanthrope",1),enters(filter(self,anything))).
target(("Malanthrope",1),1,1,1,player(everyone)).
instruction(("Malanthrope",1),1,slot(1),might(presence)).
instruction(("Malanthrope",1),1,game,might(cards)).
instruction(("Malanthrope",1),1,self,might(counters)).

card("Malboro").
legal("Malboro").
printed_size("Malboro",4,4).
mana_value("Malboro",6).
cost_symbol("Malboro",1,b).
cost_symbol("Malboro",2,b).
identity("Malboro",b).
printed("Malboro",type(creature)).
printed("Malboro",subtype(creature,"Plant")).
printed("Malboro",subtype(creature,"Horror")).
printed("Malboro",color(b)).
printed("Malboro",keyword("swampcycling")).
printed("Malboro",ability(("Malboro",1))).
ability(("Malboro",1),triggered).
triggers(("Malboro",1),enters(filter(self,anything))).
instruction(("Malboro",1),1,game,might(cards)).
instruction(("Malboro",1),1,game,might(life)).
printed("Malboro",ability(("Malboro",2))).
ability(("Malboro",2),activated).
cost(("Malboro",2),give(discard,1,filter(self,anything))).
restriction(("Malboro",2),elsewhere).

card("Malcator, Purity Overseer").
legal("Malcator, Purity Overseer").
printed_size("Malcator, Purity Overseer",1,1).
mana_value("Malcator, Purity Overseer",3).
cost_symbol("Malcator, Purity Overseer",1,w).
cost_symbol("Malcator, Purity Overseer",2,u).
identity("Malcator, Purity Overseer",w).
identity("Malcator, Purity Overseer",u).
printed("Malcator, Purity Overseer",supertype(legendary)).
printed("Malcator, Purity Overseer",type(creature)).
printed("Malcator, Purity Overseer",subtype(creature,"Phyrexian")).
printed("Malcator, Purity Overseer",subtype(creature,"Elephant")).
printed("Malcator, Purity Overseer",subtype(creature,"Wizard")).
printed("Malcator, Purity Overseer",color(w)).
printed("Malcator, Purity Overseer",color(u)).
printed("Malcator, Purity Overseer",ability(("Malcator, Purity Overseer",1))).
ability(("Malcator, Purity Overseer",1),triggered).
triggers(("Malcator, Purity Overseer",1),enters(filter(self,anything))).
instruction(("Malcator, Purity Overseer",1),1,game,might(newcomers)).
printed("Malcator, Purity Overseer",ability(("Malcator, Purity Overseer",2))).
ability(("Malcator, Purity Overseer",2),triggered).
may_trigger(("Malcator, Purity Overseer",2),turn_ends(you)).
triggers_if(("Malcator, Purity Overseer",2),unknown).
instruction(("Malcator, Purity Overseer",2),1,game,might(newcomers)).

card("Malcator's Watcher").
legal("Malcator's Watcher").
printed_size("Malcator's Watcher",1,1).
mana_value("Malcator's Watcher",2).
cost_symbol("Malcator's Watcher",1,u).
identity("Malcator's Watcher",u).
printed("Malcator's Watcher",type(artifact)).
printed("Malcator's Watcher",type(creature)).
printed("Malcator's Watcher",subtype(creature,"Phyrexian")).
printed("Malcator's Watcher",subtype(creature,"Drone")).
printed("Malcator's Watcher",color(u)).
printed("Malcator's Watcher",keyword("flying")).
printed("Malcator's Watcher",keyword("vigilance")).
printed("Malcator's Watcher",ability(("Malcator's Watcher",1))).
ability(("Malcator's Watcher",1),triggered).
triggers(("Malcator's Watcher",1),dies(filter(self,anything))).
instruction(("Malcator's Watcher",1),1,game,draw).

card("Malcolm, Alluring Scoundrel").
legal("Malcolm, Alluring Scoundrel").
printed_size("Malcolm, Alluring Scoundrel",2,1).
mana_value("Malcolm, Alluring Scoundrel",2).
cost_symbol("Malcolm, Alluring Scoundrel",1,u).
identity("Malcolm, Alluring Scoundrel",u).
printed("Malcolm, Alluring Scoundrel",supertype(legendary)).
printed("Malcolm, Alluring Scoundrel",type(creature)).
printed("Malcolm, Alluring Scoundrel",subtype(creature,"Siren")).
printed("Malcolm, Alluring Scoundrel",subtype(creature,"Pirate")).
printed("Malcolm, Alluring Scoundrel",color(u)).
printed("Malcolm, Alluring Scoundrel",keyword("flash")).
printed("Malcolm, Alluring Scoundrel",keyword("flying")).
printed("Malcolm, Alluring Scoundrel",ability(("Malcolm, Alluring Scoundrel",1))).
ability(("Malcolm, Alluring Scoundrel",1),triggered).

card("Malcolm, Keen-Eyed Navigator").
legal("Malcolm, Keen-Eyed Navigator").
printed_size("Malcolm, Keen-Eyed Navigator",2,2).
mana_value("Malcolm, Keen-Eyed Navigator",3).
cost_symbol("Malcolm, Keen-Eyed Navigator",1,u).
identity("Malcolm, Keen-Eyed Navigator",u).
printed("Malcolm, Keen-Eyed Navigator",supertype(legendary)).
printed("Malcolm, Keen-Eyed Navigator",type(creature)).
printed("Malcolm, Keen-Eyed Navigator",subtype(creature,"Siren")).
printed("Malcolm, Keen-Eyed Navigator",subtype(creature,"Pirate")).
printed("Malcolm, Keen-Eyed Navigator",color(u)).
printed("Malcolm, Keen-Eyed Navigator",keyword("flying")).
printed("Malcolm, Keen-Eyed Navigator",keyword("partner")).
printed("Malcolm, Keen-Eyed Navigator",ability(("Malcolm, Keen-Eyed Navigator",1))).
ability(("Malcolm, Keen-Eyed Navigator",1),triggered).
may_trigger(("Malcolm, Keen-Eyed Navigator",1),damage).
instruction(("Malcolm, Keen-Eyed Navigator",1),1,game,might(newcomers)).

card("Malcolm, the Eyes").
legal("Malcolm, the Eyes").
printed_size("Malcolm, the Eyes",2,2).
mana_value("Malcolm, the Eyes",2).
cost_symbol("Malcolm, the Eyes",1,u).
cost_symbol("Malcolm, the Eyes",2,r).
identity("Malcolm, the Eyes",u).
identity("Malcolm, the Eyes",r).
printed("Malcolm, the Eyes",supertype(legendary)).
printed("Malcolm, the Eyes",type(creature)).
printed("Malcolm, the Eyes",subtype(creature,"Siren")).
printed("Malcolm, the Eyes",subtype(creature,"Pirate")).
printed("Malcolm, the Eyes",color(u)).
printed("Malcolm, the Eyes",color(r)).
printed("Malcolm, the Eyes",keyword("flying")).
printed("Malcolm, the Eyes",keyword("haste")).
printed("Malcolm, the Eyes",ability(("Malcolm, the Eyes",1))).
ability(("Malcolm, the Eyes",1),triggered).
may_trigger(("Malcolm, the Eyes",1),cast(you,filter(self,anything))).
instruction(("Malcolm, the Eyes",1),1,game,might(newcomers)).

card("Malefic Scythe").
legal("Malefic Scythe").
mana_value("Malefic Scythe",2).
cost_symbol("Malefic Scythe",1,b).
identity("Malefic Scythe",b).
printed("Malefic Scythe",type(artifact)).
printed("Malefic Scythe",subtype(artifact,"Equipment")).
printed("Malefic Scythe",color(b)).
printed("Malefic Scythe",keyword("equip")).
printed("Malefic Scythe",ability(("Malefic Scythe",1))).
ability(("Malefic Scythe",1),static).
on_entering(("Malefic Scythe",1)).
instruction(("Malefic Scythe",1),1,self,put("soul",1)).
printed("Malefic Scythe",ability(("Malefic Scythe",2))).
ability(("Malefic Scythe",2),static).
continuous(("Malefic Scythe",2),1,filter(attached,anything),always).
change(("Malefic Scythe",2),1,boost(total(counters("soul"),filter(self,anything)),total(counters("soul"),filter(self,anything)))).
printed("Malefic Scythe",ability(("Malefic Scythe",3))).
ability(("Malefic Scythe",3),triggered).
triggers(("Malefic Scythe",3),dies(filter(attached,anything))).
instruction(("Malefic Scythe",3),1,self,put("soul",1)).
printed("Malefic Scythe",ability(("Malefic Scythe",4))).
ability(("Malefic Scythe",4),activated).
targeted(("Malefic Scythe",4)).
target(("Malefic Scythe",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Malefic Scythe",4),1,slot(1),attach).

card("Malevolent Awakening").
legal("Malevolent Awakening").
mana_value("Malevolent Awakening",3).
cost_symbol("Malevolent Awakening",1,b).
cost_symbol("Malevolent Awakening",2,b).
identity("Malevolent Awakening",b).
printed("Malevolent Awakening",type(enchantment)).
printed("Malevolent Awakening",color(b)).
printed("Malevolent Awakening",ability(("Malevolent Awakening",1))).
ability(("Malevolent Awakening",1),activated).
targeted(("Malevolent Awakening",1)).
cost(("Malevolent Awakening",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Malevolent Awakening",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Malevolent Awakening",1),1,slot(1),might(presence)).
instruction(("Malevolent Awakening",1),1,game,might(cards)).

card("Malevolent Chandelier").
legal("Malevolent Chandelier").
printed_size("Malevolent Chandelier",4,4).
mana_value("Malevolent Chandelier",6).
printed("Malevolent Chandelier",type(artifact)).
printed("Malevolent Chandelier",type(creature)).
printed("Malevolent Chandelier",subtype(creature,"Construct")).
printed("Malevolent Chandelier",keyword("flying")).
printed("Malevolent Chandelier",ability(("Malevolent Chandelier",1))).
ability(("Malevolent Chandelier",1),activated).
targeted(("Malevolent Chandelier",1)).
target(("Malevolent Chandelier",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Malevolent Chandelier",1),1,slot(1),might(presence)).
instruction(("Malevolent Chandelier",1),1,game,might(cards)).

card("Malevolent Hermit").
legal("Malevolent Hermit").
printed_size("Malevolent Hermit",2,1).
mana_value("Malevolent Hermit",2).
cost_symbol("Malevolent Hermit",1,u).
identity("Malevolent Hermit",u).
printed("Malevolent Hermit",type(creature)).
printed("Malevolent Hermit",subtype(creature,"Human")).
printed("Malevolent Hermit",subtype(creature,"Wizard")).
printed("Malevolent Hermit",color(u)).
printed("Malevolent Hermit",keyword("disturb")).
printed("Malevolent Hermit",ability(("Malevolent Hermit",1))).
ability(("Malevolent Hermit",1),activated).
targeted(("Malevolent Hermit",1)).
cost(("Malevolent Hermit",1),give(sacrifice,1,filter(self,anything))).
target(("Malevolent Hermit",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Malevolent Hermit",1),1,slot(1),might(stack)).
instruction(("Malevolent Hermit",1),1,self,might(stack)).
face_of("Malevolent Hermit","Malevolent Hermit // Benevolent Geist",1).

card("Malevolent Noble").
legal("Malevolent Noble").
printed_size("Malevolent Noble",2,2).
mana_value("Malevolent Noble",2).
cost_symbol("Malevolent Noble",1,b).
identity("Malevolent Noble",b).
printed("Malevolent Noble",type(creature)).
printed("Malevolent Noble",subtype(creature,"Human")).
printed("Malevolent Noble",subtype(creature,"Noble")).
printed("Malevolent Noble",color(b)).
printed("Malevolent Noble",ability(("Malevolent Noble",1))).
ability(("Malevolent Noble",1),activated).
cost(("Malevolent Noble",1),unknown).
instruction(("Malevolent Noble",1),1,self,put("+1/+1",1)).

card("Malevolent Rumble").
legal("Malevolent Rumble").
mana_value("Malevolent Rumble",2).
cost_symbol("Malevolent Rumble",1,g).
identity("Malevolent Rumble",g).
printed("Malevolent Rumble",type(sorcery)).
printed("Malevolent Rumble",color(g)).
printed("Malevolent Rumble",ability(("Malevolent Rumble",1))).
ability(("Malevolent Rumble",1),spell).
instruction(("Malevolent Rumble",1),1,game,might(cards)).
instruction(("Malevolent Rumble",1),1,game,might(newcomers)).

card("Malevolent Whispers").
legal("Malevolent Whispers").
mana_value("Malevolent Whispers",4).
cost_symbol("Malevolent Whispers",1,r).
identity("Malevolent Whispers",r).
printed("Malevolent Whispers",type(sorcery)).
printed("Malevolent Whispers",color(r)).
printed("Malevolent Whispers",keyword("madness")).
printed("Malevolent Whispers",ability(("Malevolent Whispers",1))).
ability(("Malevolent Whispers",1),spell).
targeted(("Malevolent Whispers",1)).
lasting(("Malevolent Whispers",1)).
continuous(("Malevolent Whispers",1),1,filter(target,anything),always).
change(("Malevolent Whispers",1),1,take_control).
change(("Malevolent Whispers",1),1,boost(2,0)).
change(("Malevolent Whispers",1),1,add(keyword("haste"))).
target(("Malevolent Whispers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Malevolent Whispers",1),1,slot(1),seize(turn)).
instruction(("Malevolent Whispers",1),2,slot(1),untap).
instruction(("Malevolent Whispers",1),3,slot(1),boost(2,0)).
instruction(("Malevolent Whispers",1),3,slot(1),grant("haste")).

card("Malevolent Witchkite").
legal("Malevolent Witchkite").
printed_size("Malevolent Witchkite",5,4).
mana_value("Malevolent Witchkite",6).
cost_symbol("Malevolent Witchkite",1,b).
cost_symbol("Malevolent Witchkite",2,b).
identity("Malevolent Witchkite",b).
printed("Malevolent Witchkite",type(creature)).
printed("Malevolent Witchkite",subtype(creature,"Dragon")).
printed("Malevolent Witchkite",subtype(creature,"Warlock")).
printed("Malevolent Witchkite",color(b)).
printed("Malevolent Witchkite",keyword("flying")).
printed("Malevolent Witchkite",ability(("Malevolent Witchkite",1))).
ability(("Malevolent Witchkite",1),triggered).
triggers(("Malevolent Witchkite",1),enters(filter(self,anything))).
instruction(("Malevolent Witchkite",1),1,all,might(presence)).
instruction(("Malevolent Witchkite",1),1,game,might(cards)).

card("Malfegor").
legal("Malfegor").
printed_size("Malfegor",6,6).
mana_value("Malfegor",6).
cost_symbol("Malfegor",1,b).
cost_symbol("Malfegor",2,b).
cost_symbol("Malfegor",3,r).
cost_symbol("Malfegor",4,r).
identity("Malfegor",b).
identity("Malfegor",r).
printed("Malfegor",supertype(legendary)).
printed("Malfegor",type(creature)).
printed("Malfegor",subtype(creature,"Demon")).
printed("Malfegor",subtype(creature,"Dragon")).
printed("Malfegor",color(b)).
printed("Malfegor",color(r)).
printed("Malfegor",keyword("flying")).
printed("Malfegor",ability(("Malfegor",1))).
ability(("Malfegor",1),triggered).
triggers(("Malfegor",1),enters(filter(self,anything))).
instruction(("Malfegor",1),1,game,might(cards)).
instruction(("Malfegor",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).

card("Malfegor Avatar").
printed("Malfegor Avatar",type(vanguard)).
printed("Malfegor Avatar",ability(("Malfegor Avatar",1))).
ability(("Malfegor Avatar",1),triggered).
lasting(("Malfegor Avatar",1)).
continuous(("Malfegor Avatar",1),1,filter(target,anything),always).
change(("Malfegor Avatar",1),1,boost(3,0)).
triggers(("Malfegor Avatar",1),enters(filter(battlefield(you),type(creature)))).
triggers_if(("Malfegor Avatar",1),unknown).
instruction(("Malfegor Avatar",1),1,subject,might(size)).
printed("Malfegor Avatar",ability(("Malfegor Avatar",2))).
ability(("Malfegor Avatar",2),triggered).
may_trigger(("Malfegor Avatar",2),leaves(filter(battlefield(you),type(creature)))).
triggers_if(("Malfegor Avatar",2),unknown).
instruction(("Malfegor Avatar",2),1,game,might(cards)).

card("Malfunction").
legal("Malfunction").
mana_value("Malfunction",4).
cost_symbol("Malfunction",1,u).
identity("Malfunction",u).
printed("Malfunction",type(enchantment)).
printed("Malfunction",subtype(enchantment,"Aura")).
printed("Malfunction",color(u)).
printed("Malfunction",keyword("enchant")).
printed("Malfunction",ability(("Malfunction",1))).
ability(("Malfunction",1),static).
enchants(("Malfunction",1)).
target(("Malfunction",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Malfunction",ability(("Malfunction",2))).
ability(("Malfunction",2),triggered).
triggers(("Malfunction",2),enters(filter(self,anything))).
instruction(("Malfunction",2),1,each(filter(attached,anything)),tap).
printed("Malfunction",ability(("Malfunction",3))).
ability(("Malfunction",3),static).
governs(("Malfunction",3),stays_tapped,filter(attached,anything),always).

card("Malice").
legal("Malice").
mana_value("Malice",4).
cost_symbol("Malice",1,b).
identity("Malice",u).
identity("Malice",b).
printed("Malice",type(instant)).
printed("Malice",color(b)).
printed("Malice",ability(("Malice",1))).
ability(("Malice",1),spell).
targeted(("Malice",1)).
target(("Malice",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Malice",1),1,slot(1),move(destroy)).
face_of("Malice","Spite // Malice",2).

card("Malicious Advice").
legal("Malicious Advice").
mana_value("Malicious Advice",2).
cost_symbol("Malicious Advice",1,u).
cost_symbol("Malicious Advice",2,b).
identity("Malicious Advice",u).
identity("Malicious Advice",b).
printed("Malicious Advice",type(instant)).
printed("Malicious Advice",color(u)).
printed("Malicious Advice",color(b)).
printed("Malicious Advice",ability(("Malicious Advice",1))).
ability(("Malicious Advice",1),spell).
targeted(("Malicious Advice",1)).
target(("Malicious Advice",1),1,x,x,unknown).
instruction(("Malicious Advice",1),1,all,might(tapped)).
instruction(("Malicious Advice",1),2,players(you),lose_life(x)).
x_symbols("Malicious Advice",1).

card("Malicious Affliction").
legal("Malicious Affliction").
mana_value("Malicious Affliction",2).
cost_symbol("Malicious Affliction",1,b).
cost_symbol("Malicious Affliction",2,b).
identity("Malicious Affliction",b).
printed("Malicious Affliction",type(instant)).
printed("Malicious Affliction",color(b)).
printed("Malicious Affliction",ability(("Malicious Affliction",1))).
ability(("Malicious Affliction",1),triggered).
targeted(("Malicious Affliction",1)).
triggers(("Malicious Affliction",1),cast_itself).
triggers_if(("Malicious Affliction",1),unknown).
instruction(("Malicious Affliction",1),1,future,might(anything)).
printed("Malicious Affliction",ability(("Malicious Affliction",2))).
ability(("Malicious Affliction",2),spell).
targeted(("Malicious Affliction",2)).
target(("Malicious Affliction",2),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Malicious Affliction",2),1,slot(1),move(destroy)).

card("Malicious Eclipse").
legal("Malicious Eclipse").
mana_value("Malicious Eclipse",3).
cost_symbol("Malicious Eclipse",1,b).
cost_symbol("Malicious Eclipse",2,b).
identity("Malicious Eclipse",b).
printed("Malicious Eclipse",type(sorcery)).
printed("Malicious Eclipse",color(b)).
printed("Malicious Eclipse",ability(("Malicious Eclipse",1))).
ability(("Malicious Eclipse",1),spell).
lasting(("Malicious Eclipse",1)).
continuous(("Malicious Eclipse",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Malicious Eclipse",1),1,boost(-2,-2)).
instruction(("Malicious Eclipse",1),1,all,might(brief(size))).
instruction(("Malicious Eclipse",1),1,all,might(presence)).
instruction(("Malicious Eclipse",1),1,game,might(cards)).

card("Malicious Intent").
legal("Malicious Intent").
mana_value("Malicious Intent",2).
cost_symbol("Malicious Intent",1,r).
identity("Malicious Intent",r).
printed("Malicious Intent",type(enchantment)).
printed("Malicious Intent",subtype(enchantment,"Aura")).
printed("Malicious Intent",color(r)).
printed("Malicious Intent",keyword("enchant")).
printed("Malicious Intent",ability(("Malicious Intent",1))).
ability(("Malicious Intent",1),static).
enchants(("Malicious Intent",1)).
target(("Malicious Intent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Malicious Intent",ability(("Malicious Intent",2))).
ability(("Malicious Intent",2),static).
ability(("Malicious Intent",3),activated).
tap_cost(("Malicious Intent",3)).
targeted(("Malicious Intent",3)).
target(("Malicious Intent",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
continuous(("Malicious Intent",2),1,filter(attached,anything),always).
change(("Malicious Intent",2),1,add(ability(("Malicious Intent",3)))).

card("Malicious Invader").
legal("Malicious Invader").
printed_size("Malicious Invader",3,3).
mana_value("Malicious Invader",4).
costless("Malicious Invader").
identity("Malicious Invader",b).
printed("Malicious Invader",type(creature)).
printed("Malicious Invader",subtype(creature,"Vampire")).
printed("Malicious Invader",color(b)).
printed("Malicious Invader",keyword("flying")).
printed("Malicious Invader",ability(("Malicious Invader",1))).
ability(("Malicious Invader",1),static).
continuous(("Malicious Invader",1),1,filter(self,anything),exists(filter(battlefield(opponents),subtype(creature,"Human")))).
change(("Malicious Invader",1),1,boost(2,0)).
face_of("Malicious Invader","Innocent Traveler // Malicious Invader",2).

card("Malicious Malfunction").
legal("Malicious Malfunction").
mana_value("Malicious Malfunction",3).
cost_symbol("Malicious Malfunction",1,b).
cost_symbol("Malicious Malfunction",2,b).
identity("Malicious Malfunction",b).
printed("Malicious Malfunction",type(sorcery)).
printed("Malicious Malfunction",color(b)).
printed("Malicious Malfunction",ability(("Malicious Malfunction",1))).
ability(("Malicious Malfunction",1),spell).
lasting(("Malicious Malfunction",1)).
continuous(("Malicious Malfunction",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Malicious Malfunction",1),1,boost(-2,-2)).
instruction(("Malicious Malfunction",1),1,all,might(brief(size))).
instruction(("Malicious Malfunction",1),1,all,might(presence)).
instruction(("Malicious Malfunction",1),1,game,might(cards)).

card("Malignant Growth").
legal("Malignant Growth").
mana_value("Malignant Growth",5).
cost_symbol("Malignant Growth",1,g).
cost_symbol("Malignant Growth",2,u).
identity("Malignant Growth",u).
identity("Malignant Growth",g).
printed("Malignant Growth",type(enchantment)).
printed("Malignant Growth",color(u)).
printed("Malignant Growth",color(g)).
printed("Malignant Growth",keyword("cumulative upkeep")).
printed("Malignant Growth",ability(("Malignant Growth",1))).
ability(("Malignant Growth",1),triggered).
may_trigger(("Malignant Growth",1),turn_begins(you)).
instruction(("Malignant Growth",1),1,self,put("growth",1)).
printed("Malignant Growth",ability(("Malignant Growth",2))).
ability(("Malignant Growth",2),triggered).
may_trigger(("Malignant Growth",2),turn_begins(opponents)).
instruction(("Malignant Growth",2),1,self,might(damage)).
instruction(("Malignant Growth",2),1,game,might(life)).
instruction(("Malignant Growth",2),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Malignus").
legal("Malignus").
printed_size("Malignus",0,0).
mana_value("Malignus",5).
cost_symbol("Malignus",1,r).
cost_symbol("Malignus",2,r).
identity("Malignus",r).
printed("Malignus",type(creature)).
printed("Malignus",subtype(creature,"Elemental")).
printed("Malignus",subtype(creature,"Spirit")).
printed("Malignus",color(r)).
printed("Malignus",ability(("Malignus",1))).
ability(("Malignus",1),static).
unmodelled(("Malignus",1),size,filter(self,anything)).
printed("Malignus",ability(("Malignus",2))).
ability(("Malignus",2),static).
governs(("Malignus",2),unread(damage),filter(self,anything),always).
frail("Malignus").

card("Malik, Grim Manipulator").
legal("Malik, Grim Manipulator").
printed_size("Malik, Grim Manipulator",4,3).
mana_value("Malik, Grim Manipulator",5).
cost_symbol("Malik, Grim Manipulator",1,r).
cost_symbol("Malik, Grim Manipulator",2,w).
cost_symbol("Malik, Grim Manipulator",3,b).
identity("Malik, Grim Manipulator",w).
identity("Malik, Grim Manipulator",b).
identity("Malik, Grim Manipulator",r).
printed("Malik, Grim Manipulator",supertype(legendary)).
printed("Malik, Grim Manipulator",type(creature)).
printed("Malik, Grim Manipulator",subtype(creature,"Human")).
printed("Malik, Grim Manipulator",subtype(creature,"Rogue")).
printed("Malik, Grim Manipulator",color(w)).
printed("Malik, Grim Manipulator",color(b)).
printed("Malik, Grim Manipulator",color(r)).
printed("Malik, Grim Manipulator",ability(("Malik, Grim Manipulator",1))).
ability(("Malik, Grim Manipulator",1),triggered).
targeted(("Malik, Grim Manipulator",1)).
triggers(("Malik, Grim Manipulator",1),enters(filter(self,anything))).
target(("Malik, Grim Manipulator",1),1,1,1,player(opponents)).
instruction(("Malik, Grim Manipulator",1),1,all,might(presence)).
instruction(("Malik, Grim Manipulator",1),1,game,might(cards)).
printed("Malik, Grim Manipulator",ability(("Malik, Grim Manipulator",2))).
ability(("Malik, Grim Manipulator",2),triggered).
may_trigger(("Malik, Grim Manipulator",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Malik, Grim Manipulator",2),1,game,might(newcomers)).

card("Malleable Impostor").
legal("Malleable Impostor").
printed_size("Malleable Impostor",0,0).
mana_value("Malleable Impostor",4).
cost_symbol("Malleable Impostor",1,u).
identity("Malleable Impostor",u).
printed("Malleable Impostor",type(creature)).
printed("Malleable Impostor",subtype(creature,"Faerie")).
printed("Malleable Impostor",subtype(creature,"Shapeshifter")).
printed("Malleable Impostor",color(u)).
printed("Malleable Impostor",keyword("flash")).
printed("Malleable Impostor",keyword("flying")).
printed("Malleable Impostor",ability(("Malleable Impostor",1))).
ability(("Malleable Impostor",1),static).
on_entering(("Malleable Impostor",1)).
enters_as_copy(("Malleable Impostor",1),filter(battlefield(opponents),type(creature))).
copy_exception("Malleable Impostor",add(subtype(creature,"Faerie"))).
copy_exception("Malleable Impostor",add(subtype(creature,"Shapeshifter"))).
copy_exception("Malleable Impostor",add(keyword("flying"))).
frail("Malleable Impostor").

card("Mammoth Bellow").
legal("Mammoth Bellow").
mana_value("Mammoth Bellow",5).
cost_symbol("Mammoth Bellow",1,g).
cost_symbol("Mammoth Bellow",2,u).
cost_symbol("Mammoth Bellow",3,r).
identity("Mammoth Bellow",u).
identity("Mammoth Bellow",r).
identity("Mammoth Bellow",g).
printed("Mammoth Bellow",type(sorcery)).
printed("Mammoth Bellow",color(u)).
printed("Mammoth Bellow",color(r)).
printed("Mammoth Bellow",color(g)).
printed("Mammoth Bellow",keyword("harmonize")).
printed("Mammoth Bellow",ability(("Mammoth Bellow",1))).
ability(("Mammoth Bellow",1),spell).
instruction(("Mammoth Bellow",1),1,game,might(newcomers)).

card("Mammoth Growth").
legal("Mammoth Growth").
mana_value("Mammoth Growth",3).
cost_symbol("Mammoth Growth",1,g).
identity("Mammoth Growth",g).
printed("Mammoth Growth",type(instant)).
printed("Mammoth Growth",color(g)).
printed("Mammoth Growth",keyword("foretell")).
printed("Mammoth Growth",ability(("Mammoth Growth",1))).
ability(("Mammoth Growth",1),spell).
targeted(("Mammoth Growth",1)).
lasting(("Mammoth Growth",1)).
continuous(("Mammoth Growth",1),1,filter(target,anything),always).
change(("Mammoth Growth",1),1,boost(4,4)).
target(("Mammoth Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mammoth Growth",1),1,slot(1),boost(4,4)).

card("Mammoth Harness").
legal("Mammoth Harness").
mana_value("Mammoth Harness",4).
cost_symbol("Mammoth Harness",1,g).
identity("Mammoth Harness",g).
printed("Mammoth Harness",type(enchantment)).
printed("Mammoth Harness",subtype(enchantment,"Aura")).
printed("Mammoth Harness",color(g)).
printed("Mammoth Harness",keyword("enchant")).
printed("Mammoth Harness",ability(("Mammoth Harness",1))).
ability(("Mammoth Harness",1),static).
enchants(("Mammoth Harness",1)).
target(("Mammoth Harness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mammoth Harness",ability(("Mammoth Harness",2))).
ability(("Mammoth Harness",2),static).
continuous(("Mammoth Harness",2),1,filter(attached,anything),always).
change(("Mammoth Harness",2),1,remove(keyword("flying"))).
printed("Mammoth Harness",ability(("Mammoth Harness",3))).
ability(("Mammoth Harness",3),triggered).
lasting(("Mammoth Harness",3)).
unmodelled(("Mammoth Harness",3),keyword("first strike"),filter(target,anything)).

card("Mammoth Spider").
legal("Mammoth Spider").
printed_size("Mammoth Spider",3,5).
mana_value("Mammoth Spider",5).
cost_symbol("Mammoth Spider",1,g).
identity("Mammoth Spider",g).
printed("Mammoth Spider",type(creature)).
printed("Mammoth Spider",subtype(creature,"Spider")).
printed("Mammoth Spider",color(g)).
printed("Mammoth Spider",keyword("reach")).

card("Mammoth Umbra").
legal("Mammoth Umbra").
mana_value("Mammoth Umbra",5).
cost_symbol("Mammoth Umbra",1,w).
identity("Mammoth Umbra",w).
printed("Mammoth Umbra",type(enchantment)).
printed("Mammoth Umbra",subtype(enchantment,"Aura")).
printed("Mammoth Umbra",color(w)).
printed("Mammoth Umbra",keyword("enchant")).
printed("Mammoth Umbra",keyword("umbra armor")).
printed("Mammoth Umbra",ability(("Mammoth Umbra",1))).
ability(("Mammoth Umbra",1),static).
enchants(("Mammoth Umbra",1)).
target(("Mammoth Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mammoth Umbra",ability(("Mammoth Umbra",2))).
ability(("Mammoth Umbra",2),static).
continuous(("Mammoth Umbra",2),1,filter(attached,anything),always).
change(("Mammoth Umbra",2),1,boost(3,3)).
change(("Mammoth Umbra",2),1,add(keyword("vigilance"))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Man-o'-War").
legal("Man-o'-War").
printed_size("Man-o'-War",2,2).
mana_value("Man-o'-War",3).
cost_symbol("Man-o'-War",1,u).
identity("Man-o'-War",u).
printed("Man-o'-War",type(creature)).
printed("Man-o'-War",subtype(creature,"Jellyfish")).
printed("Man-o'-War",color(u)).
printed("Man-o'-War",ability(("Man-o'-War",1))).
ability(("Man-o'-War",1),triggered).
targeted(("Man-o'-War",1)).
triggers(("Man-o'-War",1),enters(filter(self,anything))).
target(("Man-o'-War",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Man-o'-War",1),1,slot(1),move(bounce)).

card("Man of Measure").
printed_size("Man of Measure",2,2).
mana_value("Man of Measure",3).
cost_symbol("Man of Measure",1,w).
cost_symbol("Man of Measure",2,w).
identity("Man of Measure",w).
printed("Man of Measure",type(creature)).
printed("Man of Measure",subtype(creature,"Human")).
printed("Man of Measure",subtype(creature,"Knight")).
printed("Man of Measure",color(w)).
printed("Man of Measure",ability(("Man of Measure",1))).
ability(("Man of Measure",1),static).
unmodelled(("Man of Measure",1),size,filter(self,anything)).
unmodelled(("Man of Measure",1),keyword("first strike"),filter(self,anything)).
printed("Man of Measure",ability(("Man of Measure",2))).
ability(("Man of Measure",2),static).
unmodelled(("Man of Measure",2),size,filter(self,anything)).

card("Mana Abundance").
mana_value("Mana Abundance",3).
cost_symbol("Mana Abundance",1,r).
identity("Mana Abundance",r).
printed("Mana Abundance",supertype(world)).
printed("Mana Abundance",type(enchantment)).
printed("Mana Abundance",color(r)).
printed("Mana Abundance",ability(("Mana Abundance",1))).
ability(("Mana Abundance",1),static).
unmodelled(("Mana Abundance",1),mana_of_others,filter(battlefield(everyone),anything)).

card("Mana Bloom").
legal("Mana Bloom").
mana_value("Mana Bloom",1).
cost_symbol("Mana Bloom",1,g).
identity("Mana Bloom",g).
printed("Mana Bloom",type(enchantment)).
printed("Mana Bloom",color(g)).
printed("Mana Bloom",ability(("Mana Bloom",1))).
ability(("Mana Bloom",1),static).
on_entering(("Mana Bloom",1)).
instruction(("Mana Bloom",1),1,self,put("charge",x)).
printed("Mana Bloom",ability(("Mana Bloom",2))).
ability(("Mana Bloom",2),activated).
adds(("Mana Bloom",2),mana(any_color,1)).
cost(("Mana Bloom",2),remove("charge",1)).
restriction(("Mana Bloom",2),each_turn(1)).
instruction(("Mana Bloom",2),1,game,might(mana)).
printed("Mana Bloom",ability(("Mana Bloom",3))).
ability(("Mana Bloom",3),triggered).
may_trigger(("Mana Bloom",3),turn_begins(you)).
triggers_if(("Mana Bloom",3),unknown).
instruction(("Mana Bloom",3),1,self,move(bounce)).
x_symbols("Mana Bloom",1).

card("Mana Breach").
legal("Mana Breach").
mana_value("Mana Breach",3).
cost_symbol("Mana Breach",1,u).
identity("Mana Breach",u).
printed("Mana Breach",type(enchantment)).
printed("Mana Breach",color(u)).
printed("Mana Breach",ability(("Mana Breach",1))).
ability(("Mana Breach",1),triggered).
triggers(("Mana Breach",1),cast(everyone,filter(self,anything))).
instruction(("Mana Breach",1),1,all,might(presence)).
instruction(("Mana Breach",1),1,game,might(cards)).

card("Mana Cache").
legal("Mana Cache").
mana_value("Mana Cache",3).
cost_symbol("Mana Cache",1,r).
cost_symbol("Mana Cache",2,r).
identity("Mana Cache",r).
printed("Mana Cache",type(enchantment)).
printed("Mana Cache",color(r)).
printed("Mana Cache",ability(("Mana Cache",1))).
ability(("Mana Cache",1),triggered).
may_trigger(("Mana Cache",1),turn_ends(everyone)).
instruction(("Mana Cache",1),1,self,might(counters)).
printed("Mana Cache",ability(("Mana Cache",2))).
ability(("Mana Cache",2),activated).
adds(("Mana Cache",2),mana(c,1)).
cost(("Mana Cache",2),remove("charge",1)).
restriction(("Mana Cache",2),activator(everyone)).
restriction(("Mana Cache",2),only_if(your_turn)).
instruction(("Mana Cache",2),1,game,might(mana)).

card("Mana Cannons").
legal("Mana Cannons").
mana_value("Mana Cannons",3).
cost_symbol("Mana Cannons",1,r).
identity("Mana Cannons",r).
printed("Mana Cannons",type(enchantment)).
printed("Mana Cannons",color(r)).
printed("Mana Cannons",ability(("Mana Cannons",1))).
ability(("Mana Cannons",1),triggered).
targeted(("Mana Cannons",1)).
triggers(("Mana Cannons",1),cast(you,filter(self,at_least(color_count,2)))).
target(("Mana Cannons",1),1,1,1,any).
instruction(("Mana Cannons",1),1,slot(1),might(damage)).
instruction(("Mana Cannons",1),1,game,might(life)).

card("Mana Chains").
legal("Mana Chains").
mana_value("Mana Chains",1).
cost_symbol("Mana Chains",1,u).
identity("Mana Chains",u).
printed("Mana Chains",type(enchantment)).
printed("Mana Chains",subtype(enchantment,"Aura")).
printed("Mana Chains",color(u)).
printed("Mana Chains",keyword("enchant")).
printed("Mana Chains",ability(("Mana Chains",1))).
ability(("Mana Chains",1),static).
enchants(("Mana Chains",1)).
target(("Mana Chains",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mana Chains",ability(("Mana Chains",2))).
ability(("Mana Chains",2),static).
continuous(("Mana Chains",2),1,filter(attached,anything),always).
change(("Mana Chains",2),1,add(keyword("cumulative upkeep"))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Mana-Charged Dragon").
legal("Mana-Charged Dragon").
printed_size("Mana-Charged Dragon",5,5).
mana_value("Mana-Charged Dragon",6).
cost_symbol("Mana-Charged Dragon",1,r).
cost_symbol("Mana-Charged Dragon",2,r).
identity("Mana-Charged Dragon",r).
printed("Mana-Charged Dragon",type(creature)).
printed("Mana-Charged Dragon",subtype(creature,"Dragon")).
printed("Mana-Charged Dragon",color(r)).
printed("Mana-Charged Dragon",keyword("flying")).
printed("Mana-Charged Dragon",keyword("trample")).
printed("Mana-Charged Dragon",ability(("Mana-Charged Dragon",1))).
ability(("Mana-Charged Dragon",1),triggered).
lasting(("Mana-Charged Dragon",1)).
on_source(("Mana-Charged Dragon",1)).
unmodelled(("Mana-Charged Dragon",1),size,filter(target,anything)).

card("Mana Clash").
legal("Mana Clash").
mana_value("Mana Clash",1).
cost_symbol("Mana Clash",1,r).
identity("Mana Clash",r).
printed("Mana Clash",type(sorcery)).
printed("Mana Clash",color(r)).
printed("Mana Clash",ability(("Mana Clash",1))).
ability(("Mana Clash",1),spell).
targeted(("Mana Clash",1)).
target(("Mana Clash",1),1,1,1,player(opponents)).
instruction(("Mana Clash",1),1,future,might(anything)).

card("Mana Conference").
printed("Mana Conference",type(land)).
printed("Mana Conference",ability(("Mana Conference",1))).
ability(("Mana Conference",1),triggered).
lasting(("Mana Conference",1)).
on_source(("Mana Conference",1)).
unmodelled(("Mana Conference",1),subtypes(land),filter(target,anything)).
may_trigger(("Mana Conference",1),enters(filter(self,anything))).
instruction(("Mana Conference",1),1,all,might(traits)).

card("Mana Confluence").
legal("Mana Confluence").
printed("Mana Confluence",type(land)).
printed("Mana Confluence",ability(("Mana Confluence",1))).
ability(("Mana Confluence",1),activated).
tap_cost(("Mana Confluence",1)).
adds(("Mana Confluence",1),mana(any_color,1)).
cost(("Mana Confluence",1),pay("life",1)).
instruction(("Mana Confluence",1),1,game,might(mana)).

card("Mana Crypt").
legal("Mana Crypt").
printed("Mana Crypt",type(artifact)).
printed("Mana Crypt",ability(("Mana Crypt",1))).
ability(("Mana Crypt",1),triggered).
may_trigger(("Mana Crypt",1),turn_begins(you)).
instruction(("Mana Crypt",1),1,self,might(damage)).
instruction(("Mana Crypt",1),1,game,might(life)).
printed("Mana Crypt",ability(("Mana Crypt",2))).
ability(("Mana Crypt",2),activated).
tap_cost(("Mana Crypt",2)).
adds(("Mana Crypt",2),mana(c,2)).
instruction(("Mana Crypt",2),1,game,might(mana)).

card("Mana Cylix").
legal("Mana Cylix").
mana_value("Mana Cylix",1).
printed("Mana Cylix",type(artifact)).
printed("Mana Cylix",ability(("Mana Cylix",1))).
ability(("Mana Cylix",1),activated).
tap_cost(("Mana Cylix",1)).
adds(("Mana Cylix",1),mana(any_color,1)).
instruction(("Mana Cylix",1),1,game,might(mana)).

card("Mana Drain").
legal("Mana Drain").
mana_value("Mana Drain",2).
cost_symbol("Mana Drain",1,u).
cost_symbol("Mana Drain",2,u).
identity("Mana Drain",u).
printed("Mana Drain",type(instant)).
printed("Mana Drain",color(u)).
printed("Mana Drain",ability(("Mana Drain",1))).
ability(("Mana Drain",1),spell).
targeted(("Mana Drain",1)).
target(("Mana Drain",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mana Drain",1),1,slot(1),cancel).
instruction(("Mana Drain",1),2,game,might(mana)).

card("Mana Echoes").
legal("Mana Echoes").
mana_value("Mana Echoes",4).
cost_symbol("Mana Echoes",1,r).
cost_symbol("Mana Echoes",2,r).
identity("Mana Echoes",r).
printed("Mana Echoes",type(enchantment)).
printed("Mana Echoes",color(r)).
printed("Mana Echoes",ability(("Mana Echoes",1))).
ability(("Mana Echoes",1),triggered).
triggers(("Mana Echoes",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Mana Echoes",1),1,game,might(mana)).
adds(("Mana Echoes",1),choose(mana(c,event_amount),nothing)).

card("Mana Flair").
mana_value("Mana Flair",2).
cost_symbol("Mana Flair",1,r).
identity("Mana Flair",r).
printed("Mana Flair",type(instant)).
printed("Mana Flair",color(r)).
printed("Mana Flair",ability(("Mana Flair",1))).
ability(("Mana Flair",1),spell).
unmodelled(("Mana Flair",1),mana,filter(self,anything)).
instruction(("Mana Flair",1),1,game,might(mana)).

card("Mana Flare").
legal("Mana Flare").
mana_value("Mana Flare",3).
cost_symbol("Mana Flare",1,r).
identity("Mana Flare",r).
printed("Mana Flare",type(enchantment)).
printed("Mana Flare",color(r)).
printed("Mana Flare",ability(("Mana Flare",1))).
ability(("Mana Flare",1),triggered).
adds(("Mana Flare",1),mana(produced,1)).
tap_trigger(("Mana Flare",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Mana Flare",1),mana).
instruction(("Mana Flare",1),1,game,might(mana)).
receiver(("Mana Flare",1),tapper).
unread_trigger(("Mana Flare",1),filter(battlefield(everyone),anything),mana).

card("Mana Geode").
legal("Mana Geode").
mana_value("Mana Geode",3).
printed("Mana Geode",type(artifact)).
printed("Mana Geode",ability(("Mana Geode",1))).
ability(("Mana Geode",1),triggered).
triggers(("Mana Geode",1),enters(filter(self,anything))).
printed("Mana Geode",ability(("Mana Geode",2))).
ability(("Mana Geode",2),activated).
tap_cost(("Mana Geode",2)).
adds(("Mana Geode",2),mana(any_color,1)).
instruction(("Mana Geode",2),1,game,might(mana)).

card("Mana Geyser").
legal("Mana Geyser").
mana_value("Mana Geyser",5).
cost_symbol("Mana Geyser",1,r).
cost_symbol("Mana Geyser",2,r).
identity("Mana Geyser",r).
printed("Mana Geyser",type(sorcery)).
printed("Mana Geyser",color(r)).
printed("Mana Geyser",ability(("Mana Geyser",1))).
ability(("Mana Geyser",1),spell).
adds(("Mana Geyser",1),mana(r,count(filter(only(battlefield(opponents),tapped),type(land))))).
instruction(("Mana Geyser",1),1,game,might(mana)).

card("Mana Leak").
legal("Mana Leak").
mana_value("Mana Leak",2).
cost_symbol("Mana Leak",1,u).
identity("Mana Leak",u).
printed("Mana Leak",type(instant)).
printed("Mana Leak",color(u)).
printed("Mana Leak",ability(("Mana Leak",1))).
ability(("Mana Leak",1),spell).
targeted(("Mana Leak",1)).
target(("Mana Leak",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mana Leak",1),1,slot(1),might(stack)).

card("Mana Leech").
legal("Mana Leech").
printed_size("Mana Leech",1,1).
mana_value("Mana Leech",3).
cost_symbol("Mana Leech",1,b).
identity("Mana Leech",b).
printed("Mana Leech",type(creature)).
printed("Mana Leech",subtype(creature,"Leech")).
printed("Mana Leech",color(b)).
printed("Mana Leech",ability(("Mana Leech",1))).
ability(("Mana Leech",1),static).
governs(("Mana Leech",1),unread(untapping),filter(self,anything),always).
printed("Mana Leech",ability(("Mana Leech",2))).
ability(("Mana Leech",2),activated).
tap_cost(("Mana Leech",2)).
targeted(("Mana Leech",2)).
target(("Mana Leech",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mana Leech",2),1,slot(1),tap).
instruction(("Mana Leech",2),2,self,might(tapped)).
instruction(("Mana Leech",2),2,slot(1),might(tapped)).
instruction(("Mana Leech",2),2,self,might(untapping)).
instruction(("Mana Leech",2),2,slot(1),might(untapping)).

card("Mana Matrix").
legal("Mana Matrix").
mana_value("Mana Matrix",6).
printed("Mana Matrix",type(artifact)).
printed("Mana Matrix",ability(("Mana Matrix",1))).
ability(("Mana Matrix",1),static).

card("Mana Max, Afterburner").
printed_size("Mana Max, Afterburner",4,4).
mana_value("Mana Max, Afterburner",4).
cost_symbol("Mana Max, Afterburner",1,r).
identity("Mana Max, Afterburner",r).
printed("Mana Max, Afterburner",supertype(legendary)).
printed("Mana Max, Afterburner",type(creature)).
printed("Mana Max, Afterburner",subtype(creature,"Human")).
printed("Mana Max, Afterburner",subtype(creature,"Survivor")).
printed("Mana Max, Afterburner",subtype(creature,"Pilot")).
printed("Mana Max, Afterburner",color(r)).
printed("Mana Max, Afterburner",ability(("Mana Max, Afterburner",1))).
ability(("Mana Max, Afterburner",1),triggered).
may_trigger(("Mana Max, Afterburner",1),turn_ends(everyone)).
instruction(("Mana Max, Afterburner",1),1,self,might(damage)).
instruction(("Mana Max, Afterburner",1),1,game,might(life)).
printed("Mana Max, Afterburner",ability(("Mana Max, Afterburner",2))).
ability(("Mana Max, Afterburner",2),triggered).
may_trigger(("Mana Max, Afterburner",2),state(unknown)).
instruction(("Mana Max, Afterburner",2),1,game,might(newcomers)).

card("Mana Maze").
legal("Mana Maze").
mana_value("Mana Maze",2).
cost_symbol("Mana Maze",1,u).
identity("Mana Maze",u).
printed("Mana Maze",type(enchantment)).
printed("Mana Maze",color(u)).
printed("Mana Maze",ability(("Mana Maze",1))).
ability(("Mana Maze",1),static).
governs(("Mana Maze",1),unread(casting),all,always).

card("Mana Prism").
legal("Mana Prism").
mana_value("Mana Prism",3).
printed("Mana Prism",type(artifact)).
printed("Mana Prism",ability(("Mana Prism",1))).
ability(("Mana Prism",1),activated).
tap_cost(("Mana Prism",1)).
adds(("Mana Prism",1),mana(c,1)).
instruction(("Mana Prism",1),1,game,might(mana)).
printed("Mana Prism",ability(("Mana Prism",2))).
ability(("Mana Prism",2),activated).
tap_cost(("Mana Prism",2)).
adds(("Mana Prism",2),mana(any_color,1)).
instruction(("Mana Prism",2),1,game,might(mana)).

card("Mana Reflection").
legal("Mana Reflection").
mana_value("Mana Reflection",6).
cost_symbol("Mana Reflection",1,g).
cost_symbol("Mana Reflection",2,g).
identity("Mana Reflection",g).
printed("Mana Reflection",type(enchantment)).
printed("Mana Reflection",color(g)).
printed("Mana Reflection",ability(("Mana Reflection",1))).
ability(("Mana Reflection",1),static).
replaces(("Mana Reflection",1),filter(battlefield(you),anything),always,tapped,times(2)).

card("Mana Screw").
mana_value("Mana Screw",1).
printed("Mana Screw",type(artifact)).
printed("Mana Screw",ability(("Mana Screw",1))).
ability(("Mana Screw",1),activated).
adds(("Mana Screw",1),choose(mana(c,2),nothing)).
instruction(("Mana Screw",1),1,game,might(mana)).

card("Mana Sculpt").
mana_value("Mana Sculpt",3).
cost_symbol("Mana Sculpt",1,u).
cost_symbol("Mana Sculpt",2,u).
identity("Mana Sculpt",u).
printed("Mana Sculpt",type(instant)).
printed("Mana Sculpt",color(u)).
printed("Mana Sculpt",ability(("Mana Sculpt",1))).
ability(("Mana Sculpt",1),spell).
targeted(("Mana Sculpt",1)).
target(("Mana Sculpt",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mana Sculpt",1),1,slot(1),cancel).
instruction(("Mana Sculpt",1),2,game,might(mana)).
guard(("Mana Sculpt",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Wizard"))))).

card("Mana Seism").
legal("Mana Seism").
mana_value("Mana Seism",2).
cost_symbol("Mana Seism",1,r).
identity("Mana Seism",r).
printed("Mana Seism",type(sorcery)).
printed("Mana Seism",color(r)).
printed("Mana Seism",ability(("Mana Seism",1))).
ability(("Mana Seism",1),spell).
adds(("Mana Seism",1),if(at_least(count(filter(battlefield(you),type(land))),1),mana(c,paid(up_to(count(filter(battlefield(you),type(land)))))),nothing)).
instruction(("Mana Seism",1),1,all,might(presence)).
instruction(("Mana Seism",1),1,game,might(cards)).
instruction(("Mana Seism",1),1,game,might(mana)).

card("Mana Severance").
legal("Mana Severance").
mana_value("Mana Severance",2).
cost_symbol("Mana Severance",1,u).
identity("Mana Severance",u).
printed("Mana Severance",type(sorcery)).
printed("Mana Severance",color(u)).
printed("Mana Severance",ability(("Mana Severance",1))).
ability(("Mana Severance",1),spell).
instruction(("Mana Severance",1),1,game,might(cards)).

card("Mana Short").
legal("Mana Short").
mana_value("Mana Short",3).
cost_symbol("Mana Short",1,u).
identity("Mana Short",u).
printed("Mana Short",type(instant)).
printed("Mana Short",color(u)).
printed("Mana Short",ability(("Mana Short",1))).
ability(("Mana Short",1),spell).
targeted(("Mana Short",1)).
target(("Mana Short",1),1,1,1,unknown).
instruction(("Mana Short",1),1,all,might(tapped)).
instruction(("Mana Short",1),1,all,might(traits)).
instruction(("Mana Short",1),1,game,might(mana)).

card("Mana Skimmer").
legal("Mana Skimmer").
printed_size("Mana Skimmer",2,2).
mana_value("Mana Skimmer",4).
cost_symbol("Mana Skimmer",1,b).
identity("Mana Skimmer",b).
printed("Mana Skimmer",type(creature)).
printed("Mana Skimmer",subtype(creature,"Leech")).
printed("Mana Skimmer",color(b)).
printed("Mana Skimmer",keyword("flying")).
printed("Mana Skimmer",ability(("Mana Skimmer",1))).
ability(("Mana Skimmer",1),triggered).
targeted(("Mana Skimmer",1)).
may_trigger(("Mana Skimmer",1),damage).
target(("Mana Skimmer",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(land))))).
instruction(("Mana Skimmer",1),1,slot(1),tap).
instruction(("Mana Skimmer",1),2,all,might(tapped)).
instruction(("Mana Skimmer",1),2,slot(1),might(tapped)).
instruction(("Mana Skimmer",1),2,all,might(untapping)).
instruction(("Mana Skimmer",1),2,slot(1),might(untapping)).

card("Mana Tithe").
legal("Mana Tithe").
mana_value("Mana Tithe",1).
cost_symbol("Mana Tithe",1,w).
identity("Mana Tithe",w).
printed("Mana Tithe",type(instant)).
printed("Mana Tithe",color(w)).
printed("Mana Tithe",ability(("Mana Tithe",1))).
ability(("Mana Tithe",1),spell).
targeted(("Mana Tithe",1)).
target(("Mana Tithe",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mana Tithe",1),1,slot(1),might(stack)).

card("Mana Vapors").
legal("Mana Vapors").
mana_value("Mana Vapors",2).
cost_symbol("Mana Vapors",1,u).
identity("Mana Vapors",u).
printed("Mana Vapors",type(sorcery)).
printed("Mana Vapors",color(u)).
printed("Mana Vapors",ability(("Mana Vapors",1))).
ability(("Mana Vapors",1),spell).
targeted(("Mana Vapors",1)).
target(("Mana Vapors",1),1,1,1,unknown).
instruction(("Mana Vapors",1),1,all,might(tapped)).
instruction(("Mana Vapors",1),1,all,might(untapping)).

card("Mana Vault").
legal("Mana Vault").
mana_value("Mana Vault",1).
printed("Mana Vault",type(artifact)).
printed("Mana Vault",ability(("Mana Vault",1))).
ability(("Mana Vault",1),static).
governs(("Mana Vault",1),stays_tapped,filter(self,anything),always).
printed("Mana Vault",ability(("Mana Vault",2))).
ability(("Mana Vault",2),triggered).
may_trigger(("Mana Vault",2),turn_begins(you)).
instruction(("Mana Vault",2),1,self,might(tapped)).
printed("Mana Vault",ability(("Mana Vault",3))).
ability(("Mana Vault",3),triggered).
may_trigger(("Mana Vault",3),turn_begins(you)).
triggers_if(("Mana Vault",3),exists(filter(only(self,tapped),anything))).
instruction(("Mana Vault",3),1,players(you),damage(1)).
printed("Mana Vault",ability(("Mana Vault",4))).
ability(("Mana Vault",4),activated).
tap_cost(("Mana Vault",4)).
adds(("Mana Vault",4),mana(c,3)).
instruction(("Mana Vault",4),1,game,might(mana)).

card("Mana Vortex").
legal("Mana Vortex").
mana_value("Mana Vortex",3).
cost_symbol("Mana Vortex",1,u).
cost_symbol("Mana Vortex",2,u).
identity("Mana Vortex",u).
printed("Mana Vortex",type(enchantment)).
printed("Mana Vortex",color(u)).
printed("Mana Vortex",ability(("Mana Vortex",1))).
ability(("Mana Vortex",1),triggered).
triggers(("Mana Vortex",1),cast_itself).
instruction(("Mana Vortex",1),1,all,might(presence)).
instruction(("Mana Vortex",1),1,game,might(cards)).
instruction(("Mana Vortex",1),1,all,might(stack)).
printed("Mana Vortex",ability(("Mana Vortex",2))).
ability(("Mana Vortex",2),triggered).
may_trigger(("Mana Vortex",2),turn_begins(everyone)).
instruction(("Mana Vortex",2),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Mana Vortex",2),1,game,might(cards)).
printed("Mana Vortex",ability(("Mana Vortex",3))).
ability(("Mana Vortex",3),triggered).
may_trigger(("Mana Vortex",3),state(non(exists(filter(battlefield(everyone),type(land)))))).
instruction(("Mana Vortex",3),1,self,move(sacrifice)).

card("Mana Web").
legal("Mana Web").
mana_value("Mana Web",3).
printed("Mana Web",type(artifact)).
printed("Mana Web",ability(("Mana Web",1))).
ability(("Mana Web",1),triggered).
tap_trigger(("Mana Web",1),filter(battlefield(opponents),type(land)),always,tapped).
may_trigger(("Mana Web",1),mana).
instruction(("Mana Web",1),1,their_lands(alike),tap).
trigger_effect(("Mana Web",1),1,tap_lands(sharing_a_type)).
unread_trigger(("Mana Web",1),filter(battlefield(everyone),anything),other).

card("Manabarbs").
legal("Manabarbs").
mana_value("Manabarbs",4).
cost_symbol("Manabarbs",1,r).
identity("Manabarbs",r).
printed("Manabarbs",type(enchantment)).
printed("Manabarbs",color(r)).
printed("Manabarbs",ability(("Manabarbs",1))).
ability(("Manabarbs",1),triggered).
tap_trigger(("Manabarbs",1),filter(battlefield(everyone),type(land)),always,tapped).
may_trigger(("Manabarbs",1),mana).
instruction(("Manabarbs",1),1,its_controller,damage(1)).
trigger_effect(("Manabarbs",1),1,damage(tapper,1)).
unread_trigger(("Manabarbs",1),filter(battlefield(everyone),anything),other).

card("Manabond").
legal("Manabond").
mana_value("Manabond",1).
cost_symbol("Manabond",1,g).
identity("Manabond",g).
printed("Manabond",type(enchantment)).
printed("Manabond",color(g)).
printed("Manabond",ability(("Manabond",1))).
ability(("Manabond",1),triggered).
may_trigger(("Manabond",1),turn_ends(you)).
instruction(("Manabond",1),1,future,might(anything)).

card("Manacles of Decay").
legal("Manacles of Decay").
mana_value("Manacles of Decay",2).
cost_symbol("Manacles of Decay",1,w).
identity("Manacles of Decay",w).
identity("Manacles of Decay",b).
identity("Manacles of Decay",r).
printed("Manacles of Decay",type(enchantment)).
printed("Manacles of Decay",subtype(enchantment,"Aura")).
printed("Manacles of Decay",color(w)).
printed("Manacles of Decay",keyword("enchant")).
printed("Manacles of Decay",ability(("Manacles of Decay",1))).
ability(("Manacles of Decay",1),static).
enchants(("Manacles of Decay",1)).
target(("Manacles of Decay",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Manacles of Decay",ability(("Manacles of Decay",2))).
ability(("Manacles of Decay",2),static).
printed("Manacles of Decay",ability(("Manacles of Decay",3))).
ability(("Manacles of Decay",3),activated).
lasting(("Manacles of Decay",3)).
continuous(("Manacles of Decay",3),1,filter(target,anything),always).
change(("Manacles of Decay",3),1,boost(-1,-1)).
instruction(("Manacles of Decay",3),1,each(filter(attached,anything)),boost(-1,-1)).
printed("Manacles of Decay",ability(("Manacles of Decay",4))).
ability(("Manacles of Decay",4),activated).

card("Manaforce Mace").
legal("Manaforce Mace").
mana_value("Manaforce Mace",4).
printed("Manaforce Mace",type(artifact)).
printed("Manaforce Mace",subtype(artifact,"Equipment")).
printed("Manaforce Mace",keyword("equip")).
printed("Manaforce Mace",ability(("Manaforce Mace",1))).
ability(("Manaforce Mace",1),static).
continuous(("Manaforce Mace",1),1,filter(attached,anything),always).
change(("Manaforce Mace",1),1,boost(variety(basic_land_types,filter(battlefield(you),type(land))),variety(basic_land_types,filter(battlefield(you),type(land))))).
printed("Manaforce Mace",ability(("Manaforce Mace",2))).
ability(("Manaforce Mace",2),activated).
targeted(("Manaforce Mace",2)).
target(("Manaforce Mace",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Manaforce Mace",2),1,slot(1),attach).

card("Manaforge Cinder").
legal("Manaforge Cinder").
printed_size("Manaforge Cinder",1,1).
mana_value("Manaforge Cinder",1).
cost_symbol("Manaforge Cinder",1,b).
cost_symbol("Manaforge Cinder",1,r).
identity("Manaforge Cinder",b).
identity("Manaforge Cinder",r).
printed("Manaforge Cinder",type(creature)).
printed("Manaforge Cinder",subtype(creature,"Elemental")).
printed("Manaforge Cinder",subtype(creature,"Shaman")).
printed("Manaforge Cinder",color(b)).
printed("Manaforge Cinder",color(r)).
printed("Manaforge Cinder",ability(("Manaforge Cinder",1))).
ability(("Manaforge Cinder",1),activated).
adds(("Manaforge Cinder",1),mana(or(b,r),1)).
restriction(("Manaforge Cinder",1),each_turn(3)).
instruction(("Manaforge Cinder",1),1,game,might(mana)).

card("Manaform Hellkite").
legal("Manaform Hellkite").
printed_size("Manaform Hellkite",4,4).
mana_value("Manaform Hellkite",4).
cost_symbol("Manaform Hellkite",1,r).
cost_symbol("Manaform Hellkite",2,r).
identity("Manaform Hellkite",r).
printed("Manaform Hellkite",type(creature)).
printed("Manaform Hellkite",subtype(creature,"Dragon")).
printed("Manaform Hellkite",color(r)).
printed("Manaform Hellkite",keyword("flying")).
printed("Manaform Hellkite",ability(("Manaform Hellkite",1))).
ability(("Manaform Hellkite",1),triggered).
triggers(("Manaform Hellkite",1),cast(you,filter(self,non(type(creature))))).
instruction(("Manaform Hellkite",1),1,game,might(newcomers)).
instruction(("Manaform Hellkite",1),1,future,might(presence)).
instruction(("Manaform Hellkite",1),1,game,might(cards)).

card("Managorger Hydra").
legal("Managorger Hydra").
printed_size("Managorger Hydra",1,1).
mana_value("Managorger Hydra",3).
cost_symbol("Managorger Hydra",1,g).
identity("Managorger Hydra",g).
printed("Managorger Hydra",type(creature)).
printed("Managorger Hydra",subtype(creature,"Hydra")).
printed("Managorger Hydra",color(g)).
printed("Managorger Hydra",keyword("trample")).
printed("Managorger Hydra",ability(("Managorger Hydra",1))).
ability(("Managorger Hydra",1),triggered).
triggers(("Managorger Hydra",1),cast(everyone,filter(self,anything))).
instruction(("Managorger Hydra",1),1,self,put("+1/+1",1)).

card("Managorger Phoenix").
printed_size("Managorger Phoenix",2,2).
mana_value("Managorger Phoenix",2).
cost_symbol("Managorger Phoenix",1,r).
cost_symbol("Managorger Phoenix",2,r).
identity("Managorger Phoenix",r).
printed("Managorger Phoenix",type(creature)).
printed("Managorger Phoenix",subtype(creature,"Phoenix")).
printed("Managorger Phoenix",color(r)).
printed("Managorger Phoenix",keyword("flying")).
printed("Managorger Phoenix",ability(("Managorger Phoenix",1))).
ability(("Managorger Phoenix",1),static).
printed("Managorger Phoenix",ability(("Managorger Phoenix",2))).
ability(("Managorger Phoenix",2),triggered).
lasting(("Managorger Phoenix",2)).
unmodelled(("Managorger Phoenix",2),size,filter(target,anything)).
triggers(("Managorger Phoenix",2),cast(you,filter(self,anything))).
works_elsewhere(("Managorger Phoenix",2)).
triggers_if(("Managorger Phoenix",2),unknown).
instruction(("Managorger Phoenix",2),1,future,might(anything)).

card("Manakin").
legal("Manakin").
printed_size("Manakin",1,1).
mana_value("Manakin",2).
printed("Manakin",type(artifact)).
printed("Manakin",type(creature)).
printed("Manakin",subtype(creature,"Construct")).
printed("Manakin",ability(("Manakin",1))).
ability(("Manakin",1),activated).
tap_cost(("Manakin",1)).
adds(("Manakin",1),mana(c,1)).
instruction(("Manakin",1),1,game,might(mana)).

card("Manakin and Millikin").
printed_size("Manakin and Millikin",1,2).
mana_value("Manakin and Millikin",3).
printed("Manakin and Millikin",type(artifact)).
printed("Manakin and Millikin",type(creature)).
printed("Manakin and Millikin",subtype(creature,"Construct")).
printed("Manakin and Millikin",ability(("Manakin and Millikin",1))).
ability(("Manakin and Millikin",1),activated).
tap_cost(("Manakin and Millikin",1)).
moves_library(("Manakin and Millikin",1)).
adds(("Manakin and Millikin",1),mana(c,2)).
cost(("Manakin and Millikin",1),mill).
instruction(("Manakin and Millikin",1),1,game,might(mana)).

card("Manalith").
legal("Manalith").
mana_value("Manalith",3).
printed("Manalith",type(artifact)).
printed("Manalith",ability(("Manalith",1))).
ability(("Manalith",1),activated).
tap_cost(("Manalith",1)).
adds(("Manalith",1),mana(any_color,1)).
instruction(("Manalith",1),1,game,might(mana)).

card("Manamorphose").
legal("Manamorphose").
mana_value("Manamorphose",2).
cost_symbol("Manamorphose",1,r).
cost_symbol("Manamorphose",1,g).
identity("Manamorphose",r).
identity("Manamorphose",g).
printed("Manamorphose",type(instant)).
printed("Manamorphose",color(r)).
printed("Manamorphose",color(g)).
printed("Manamorphose",ability(("Manamorphose",1))).
ability(("Manamorphose",1),spell).
moves_library(("Manamorphose",1)).
adds(("Manamorphose",1),combination(any_color,2)).
instruction(("Manamorphose",1),1,game,might(mana)).
instruction(("Manamorphose",1),2,game,draw).

card("Manaplasm").
legal("Manaplasm").
printed_size("Manaplasm",1,1).
mana_value("Manaplasm",3).
cost_symbol("Manaplasm",1,g).
identity("Manaplasm",g).
printed("Manaplasm",type(creature)).
printed("Manaplasm",subtype(creature,"Ooze")).
printed("Manaplasm",color(g)).
printed("Manaplasm",ability(("Manaplasm",1))).
ability(("Manaplasm",1),triggered).
lasting(("Manaplasm",1)).
on_source(("Manaplasm",1)).
unmodelled(("Manaplasm",1),size,filter(target,anything)).
triggers(("Manaplasm",1),cast(you,filter(self,anything))).
instruction(("Manaplasm",1),1,self,might(brief(size))).

card("Manascape Refractor").
legal("Manascape Refractor").
mana_value("Manascape Refractor",3).
printed("Manascape Refractor",type(artifact)).
printed("Manascape Refractor",ability(("Manascape Refractor",1))).
ability(("Manascape Refractor",1),static).
on_entering(("Manascape Refractor",1)).
instruction(("Manascape Refractor",1),1,self,tap).
printed("Manascape Refractor",ability(("Manascape Refractor",2))).
ability(("Manascape Refractor",2),static).
continuous(("Manascape Refractor",2),1,filter(self,anything),always).
change(("Manascape Refractor",2),1,borrow(filter(battlefield(everyone),type(land)),activated)).
printed("Manascape Refractor",ability(("Manascape Refractor",3))).
ability(("Manascape Refractor",3),static).

card("Manaweft Sliver").
legal("Manaweft Sliver").
printed_size("Manaweft Sliver",1,1).
mana_value("Manaweft Sliver",2).
cost_symbol("Manaweft Sliver",1,g).
identity("Manaweft Sliver",g).
printed("Manaweft Sliver",type(creature)).
printed("Manaweft Sliver",subtype(creature,"Sliver")).
printed("Manaweft Sliver",color(g)).
printed("Manaweft Sliver",ability(("Manaweft Sliver",1))).
ability(("Manaweft Sliver",1),static).
ability(("Manaweft Sliver",2),activated).
tap_cost(("Manaweft Sliver",2)).
adds(("Manaweft Sliver",2),mana(any_color,1)).
instruction(("Manaweft Sliver",2),1,game,might(mana)).
continuous(("Manaweft Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Manaweft Sliver",1),1,add(ability(("Manaweft Sliver",2)))).

card("Mandate of Abaddon").
legal("Mandate of Abaddon").
mana_value("Mandate of Abaddon",4).
cost_symbol("Mandate of Abaddon",1,b).
identity("Mandate of Abaddon",b).
printed("Mandate of Abaddon",type(sorcery)).
printed("Mandate of Abaddon",color(b)).
printed("Mandate of Abaddon",ability(("Mandate of Abaddon",1))).
ability(("Mandate of Abaddon",1),spell).
targeted(("Mandate of Abaddon",1)).
target(("Mandate of Abaddon",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mandate of Abaddon",1),1,all,might(presence)).
instruction(("Mandate of Abaddon",1),1,game,might(cards)).

card("Mandate of Peace").
legal("Mandate of Peace").
mana_value("Mandate of Peace",2).
cost_symbol("Mandate of Peace",1,w).
identity("Mandate of Peace",w).
printed("Mandate of Peace",type(instant)).
printed("Mandate of Peace",color(w)).
printed("Mandate of Peace",ability(("Mandate of Peace",1))).
ability(("Mandate of Peace",1),spell).
instruction(("Mandate of Peace",1),1,future,might(anything)).

card("Mandatory Friendship Shackles").
printed("Mandatory Friendship Shackles",type(artifact)).
printed("Mandatory Friendship Shackles",subtype(artifact,"Contraption")).
printed("Mandatory Friendship Shackles",ability(("Mandatory Friendship Shackles",1))).
ability(("Mandatory Friendship Shackles",1),triggered).
targeted(("Mandatory Friendship Shackles",1)).
lasting(("Mandatory Friendship Shackles",1)).
continuous(("Mandatory Friendship Shackles",1),1,filter(target,anything),always).
change(("Mandatory Friendship Shackles",1),1,boost(-1,-1)).

card("Mandible Justiciar").
legal("Mandible Justiciar").
printed_size("Mandible Justiciar",2,1).
mana_value("Mandible Justiciar",2).
cost_symbol("Mandible Justiciar",1,w).
identity("Mandible Justiciar",w).
printed("Mandible Justiciar",type(artifact)).
printed("Mandible Justiciar",type(creature)).
printed("Mandible Justiciar",subtype(creature,"Phyrexian")).
printed("Mandible Justiciar",subtype(creature,"Cleric")).
printed("Mandible Justiciar",color(w)).
printed("Mandible Justiciar",keyword("lifelink")).
printed("Mandible Justiciar",ability(("Mandible Justiciar",1))).
ability(("Mandible Justiciar",1),triggered).
lasting(("Mandible Justiciar",1)).
on_source(("Mandible Justiciar",1)).
continuous(("Mandible Justiciar",1),1,filter(target,anything),always).
change(("Mandible Justiciar",1),1,boost(1,1)).
triggers(("Mandible Justiciar",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Mandible Justiciar",1),1,self,boost(1,1)).

card("Mandibular Kite").
legal("Mandibular Kite").
mana_value("Mandibular Kite",1).
cost_symbol("Mandibular Kite",1,w).
identity("Mandibular Kite",w).
printed("Mandibular Kite",type(artifact)).
printed("Mandibular Kite",subtype(artifact,"Equipment")).
printed("Mandibular Kite",color(w)).
printed("Mandibular Kite",keyword("living weapon")).
printed("Mandibular Kite",keyword("equip")).
printed("Mandibular Kite",ability(("Mandibular Kite",1))).
ability(("Mandibular Kite",1),static).
continuous(("Mandibular Kite",1),1,filter(attached,anything),always).
change(("Mandibular Kite",1),1,boost(1,1)).
change(("Mandibular Kite",1),1,add(keyword("flying"))).
printed("Mandibular Kite",ability(("Mandibular Kite",2))).
ability(("Mandibular Kite",2),activated).
targeted(("Mandibular Kite",2)).
target(("Mandibular Kite",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mandibular Kite",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Mandroid Squadron").
printed_size("Mandroid Squadron",0,4).
mana_value("Mandroid Squadron",2).
cost_symbol("Mandroid Squadron",1,w).
identity("Mandroid Squadron",w).
printed("Mandroid Squadron",type(artifact)).
printed("Mandroid Squadron",type(creature)).
printed("Mandroid Squadron",subtype(creature,"Human")).
printed("Mandroid Squadron",subtype(creature,"Soldier")).
printed("Mandroid Squadron",color(w)).
printed("Mandroid Squadron",ability(("Mandroid Squadron",1))).
ability(("Mandroid Squadron",1),triggered).
triggers(("Mandroid Squadron",1),enters(filter(self,anything))).
instruction(("Mandroid Squadron",1),1,players(you),gain_life(2)).

card("Maned Serval").
legal("Maned Serval").
printed_size("Maned Serval",1,4).
mana_value("Maned Serval",2).
cost_symbol("Maned Serval",1,w).
identity("Maned Serval",w).
printed("Maned Serval",type(creature)).
printed("Maned Serval",subtype(creature,"Cat")).
printed("Maned Serval",color(w)).
printed("Maned Serval",keyword("vigilance")).

card("Mangara of Corondor").
legal("Mangara of Corondor").
printed_size("Mangara of Corondor",1,1).
mana_value("Mangara of Corondor",3).
cost_symbol("Mangara of Corondor",1,w).
cost_symbol("Mangara of Corondor",2,w).
identity("Mangara of Corondor",w).
printed("Mangara of Corondor",supertype(legendary)).
printed("Mangara of Corondor",type(creature)).
printed("Mangara of Corondor",subtype(creature,"Human")).
printed("Mangara of Corondor",subtype(creature,"Wizard")).
printed("Mangara of Corondor",color(w)).
printed("Mangara of Corondor",ability(("Mangara of Corondor",1))).
ability(("Mangara of Corondor",1),activated).
tap_cost(("Mangara of Corondor",1)).
targeted(("Mangara of Corondor",1)).
target(("Mangara of Corondor",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Mangara of Corondor",1),1,self,move(exile)).
instruction(("Mangara of Corondor",1),1,slot(1),move(exile)).

card("Mangara, the Diplomat").
legal("Mangara, the Diplomat").
printed_size("Mangara, the Diplomat",2,4).
mana_value("Mangara, the Diplomat",4).
cost_symbol("Mangara, the Diplomat",1,w).
identity("Mangara, the Diplomat",w).
printed("Mangara, the Diplomat",supertype(legendary)).
printed("Mangara, the Diplomat",type(creature)).
printed("Mangara, the Diplomat",subtype(creature,"Human")).
printed("Mangara, the Diplomat",subtype(creature,"Cleric")).
printed("Mangara, the Diplomat",color(w)).
printed("Mangara, the Diplomat",keyword("lifelink")).
printed("Mangara, the Diplomat",ability(("Mangara, the Diplomat",1))).
ability(("Mangara, the Diplomat",1),triggered).
printed("Mangara, the Diplomat",ability(("Mangara, the Diplomat",2))).
ability(("Mangara, the Diplomat",2),triggered).
may_trigger(("Mangara, the Diplomat",2),cast(opponents,filter(self,anything))).
instruction(("Mangara, the Diplomat",2),1,game,draw).

card("Mangara's Blessing").
legal("Mangara's Blessing").
mana_value("Mangara's Blessing",3).
cost_symbol("Mangara's Blessing",1,w).
identity("Mangara's Blessing",w).
printed("Mangara's Blessing",type(instant)).
printed("Mangara's Blessing",color(w)).
printed("Mangara's Blessing",ability(("Mangara's Blessing",1))).
ability(("Mangara's Blessing",1),spell).
instruction(("Mangara's Blessing",1),1,players(you),gain_life(5)).
printed("Mangara's Blessing",ability(("Mangara's Blessing",2))).
ability(("Mangara's Blessing",2),triggered).
may_trigger(("Mangara's Blessing",2),cards).
works_elsewhere(("Mangara's Blessing",2)).
instruction(("Mangara's Blessing",2),1,future,might(presence)).
instruction(("Mangara's Blessing",2),1,game,might(cards)).
instruction(("Mangara's Blessing",2),1,game,might(life)).

card("Mangara's Equity").
legal("Mangara's Equity").
mana_value("Mangara's Equity",3).
cost_symbol("Mangara's Equity",1,w).
cost_symbol("Mangara's Equity",2,w).
identity("Mangara's Equity",w).
printed("Mangara's Equity",type(enchantment)).
printed("Mangara's Equity",color(w)).
choice("Mangara's Equity",color,colors).
printed("Mangara's Equity",ability(("Mangara's Equity",1))).
ability(("Mangara's Equity",1),static).
printed("Mangara's Equity",ability(("Mangara's Equity",2))).
ability(("Mangara's Equity",2),triggered).
may_trigger(("Mangara's Equity",2),turn_begins(you)).
instruction(("Mangara's Equity",2),1,self,might(presence)).
instruction(("Mangara's Equity",2),1,game,might(cards)).
printed("Mangara's Equity",ability(("Mangara's Equity",3))).
ability(("Mangara's Equity",3),triggered).
may_trigger(("Mangara's Equity",3),damage).
instruction(("Mangara's Equity",3),1,all,might(damage)).
instruction(("Mangara's Equity",3),1,game,might(life)).

card("Mangara's Tome").
legal("Mangara's Tome").
mana_value("Mangara's Tome",5).
printed("Mangara's Tome",type(artifact)).
printed("Mangara's Tome",subtype(artifact,"Book")).
printed("Mangara's Tome",ability(("Mangara's Tome",1))).
ability(("Mangara's Tome",1),triggered).
triggers(("Mangara's Tome",1),enters(filter(self,anything))).
instruction(("Mangara's Tome",1),1,game,might(cards)).
printed("Mangara's Tome",ability(("Mangara's Tome",2))).
ability(("Mangara's Tome",2),activated).
instruction(("Mangara's Tome",2),1,future,might(presence)).
instruction(("Mangara's Tome",2),1,game,might(cards)).

card("Mangled Soulrager").
printed_size("Mangled Soulrager",1,4).
mana_value("Mangled Soulrager",3).
cost_symbol("Mangled Soulrager",1,u).
cost_symbol("Mangled Soulrager",2,r).
identity("Mangled Soulrager",u).
identity("Mangled Soulrager",r).
printed("Mangled Soulrager",type(creature)).
printed("Mangled Soulrager",subtype(creature,"Spirit")).
printed("Mangled Soulrager",color(u)).
printed("Mangled Soulrager",color(r)).
printed("Mangled Soulrager",keyword("flying")).
printed("Mangled Soulrager",keyword("cycling")).
printed("Mangled Soulrager",ability(("Mangled Soulrager",1))).
ability(("Mangled Soulrager",1),triggered).
lasting(("Mangled Soulrager",1)).
unmodelled(("Mangled Soulrager",1),size,filter(battlefield(everyone),anything)).
triggers(("Mangled Soulrager",1),enters(filter(self,anything))).
instruction(("Mangled Soulrager",1),1,future,might(anything)).
printed("Mangled Soulrager",ability(("Mangled Soulrager",2))).
ability(("Mangled Soulrager",2),activated).
cost(("Mangled Soulrager",2),give(discard,1,filter(self,anything))).
restriction(("Mangled Soulrager",2),elsewhere).

card("Manglehorn").
legal("Manglehorn").
printed_size("Manglehorn",2,2).
mana_value("Manglehorn",3).
cost_symbol("Manglehorn",1,g).
identity("Manglehorn",g).
printed("Manglehorn",type(creature)).
printed("Manglehorn",subtype(creature,"Beast")).
printed("Manglehorn",color(g)).
printed("Manglehorn",ability(("Manglehorn",1))).
ability(("Manglehorn",1),triggered).
targeted(("Manglehorn",1)).
triggers(("Manglehorn",1),enters(filter(self,anything))).
target(("Manglehorn",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Manglehorn",1),1,slot(1),might(presence)).
instruction(("Manglehorn",1),1,game,might(cards)).
printed("Manglehorn",ability(("Manglehorn",2))).
ability(("Manglehorn",2),static).
governs(("Manglehorn",2),enters_tapped,filter(battlefield(opponents),type(artifact)),always).

card("Manhole Cover").
mana_value("Manhole Cover",2).
printed("Manhole Cover",type(artifact)).
printed("Manhole Cover",keyword("flash")).
printed("Manhole Cover",ability(("Manhole Cover",1))).
ability(("Manhole Cover",1),triggered).
targeted(("Manhole Cover",1)).
lasting(("Manhole Cover",1)).
continuous(("Manhole Cover",1),1,filter(target,anything),always).
change(("Manhole Cover",1),1,add(keyword("indestructible"))).
triggers(("Manhole Cover",1),enters(filter(self,anything))).
target(("Manhole Cover",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Manhole Cover",1),1,slot(1),grant("indestructible")).
printed("Manhole Cover",ability(("Manhole Cover",2))).
ability(("Manhole Cover",2),activated).
targeted(("Manhole Cover",2)).
cost(("Manhole Cover",2),give(sacrifice,1,filter(self,anything))).
target(("Manhole Cover",2),1,1,1,player(everyone)).
instruction(("Manhole Cover",2),1,game,might(cards)).

card("Manhole Missile").
mana_value("Manhole Missile",2).
cost_symbol("Manhole Missile",1,r).
identity("Manhole Missile",r).
printed("Manhole Missile",type(instant)).
printed("Manhole Missile",color(r)).
printed("Manhole Missile",ability(("Manhole Missile",1))).
ability(("Manhole Missile",1),spell).
targeted(("Manhole Missile",1)).
target(("Manhole Missile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Manhole Missile",1),1,slot(1),damage(3)).
instruction(("Manhole Missile",1),2,game,might(cards)).

card("Maniacal Rage").
legal("Maniacal Rage").
mana_value("Maniacal Rage",2).
cost_symbol("Maniacal Rage",1,r).
identity("Maniacal Rage",r).
printed("Maniacal Rage",type(enchantment)).
printed("Maniacal Rage",subtype(enchantment,"Aura")).
printed("Maniacal Rage",color(r)).
printed("Maniacal Rage",keyword("enchant")).
printed("Maniacal Rage",ability(("Maniacal Rage",1))).
ability(("Maniacal Rage",1),static).
enchants(("Maniacal Rage",1)).
target(("Maniacal Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Maniacal Rage",ability(("Maniacal Rage",2))).
ability(("Maniacal Rage",2),static).
continuous(("Maniacal Rage",2),1,filter(attached,anything),always).
change(("Maniacal Rage",2),1,boost(2,2)).

card("Manic Scribe").
legal("Manic Scribe").
printed_size("Manic Scribe",0,3).
mana_value("Manic Scribe",2).
cost_symbol("Manic Scribe",1,u).
identity("Manic Scribe",u).
printed("Manic Scribe",type(creature)).
printed("Manic Scribe",subtype(creature,"Human")).
printed("Manic Scribe",subtype(creature,"Wizard")).
printed("Manic Scribe",color(u)).
printed("Manic Scribe",ability(("Manic Scribe",1))).
ability(("Manic Scribe",1),triggered).
triggers(("Manic Scribe",1),enters(filter(self,anything))).
instruction(("Manic Scribe",1),1,game,might(cards)).
printed("Manic Scribe",ability(("Manic Scribe",2))).
ability(("Manic Scribe",2),triggered).
may_trigger(("Manic Scribe",2),turn_begins(opponents)).
triggers_if(("Manic Scribe",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Manic Scribe",2),1,game,might(cards)).

card("Manic Vandal").
legal("Manic Vandal").
printed_size("Manic Vandal",2,2).
mana_value("Manic Vandal",3).
cost_symbol("Manic Vandal",1,r).
identity("Manic Vandal",r).
printed("Manic Vandal",type(creature)).
printed("Manic Vandal",subtype(creature,"Human")).
printed("Manic Vandal",subtype(creature,"Warrior")).
printed("Manic Vandal",color(r)).
printed("Manic Vandal",ability(("Manic Vandal",1))).
ability(("Manic Vandal",1),triggered).
targeted(("Manic Vandal",1)).
triggers(("Manic Vandal",1),enters(filter(self,anything))).
target(("Manic Vandal",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Manic Vandal",1),1,slot(1),move(destroy)).

card("Manifest").
token_card("Manifest").
printed_size("Manifest",2,2).
printed("Manifest",type(creature)).

card("Manifest Dread").
legal("Manifest Dread").
mana_value("Manifest Dread",2).
cost_symbol("Manifest Dread",1,g).
identity("Manifest Dread",g).
printed("Manifest Dread",type(sorcery)).
printed("Manifest Dread",color(g)).
printed("Manifest Dread",ability(("Manifest Dread",1))).
ability(("Manifest Dread",1),spell).
instruction(("Manifest Dread",1),1,game,might(newcomers)).
instruction(("Manifest Dread",1),1,game,might(cards)).

card("Manifestation Sage").
legal("Manifestation Sage").
printed_size("Manifestation Sage",2,2).
mana_value("Manifestation Sage",4).
cost_symbol("Manifestation Sage",1,g).
cost_symbol("Manifestation Sage",1,u).
cost_symbol("Manifestation Sage",2,g).
cost_symbol("Manifestation Sage",2,u).
cost_symbol("Manifestation Sage",3,g).
cost_symbol("Manifestation Sage",3,u).
cost_symbol("Manifestation Sage",4,g).
cost_symbol("Manifestation Sage",4,u).
identity("Manifestation Sage",u).
identity("Manifestation Sage",g).
printed("Manifestation Sage",type(creature)).
printed("Manifestation Sage",subtype(creature,"Human")).
printed("Manifestation Sage",subtype(creature,"Wizard")).
printed("Manifestation Sage",color(u)).
printed("Manifestation Sage",color(g)).
printed("Manifestation Sage",ability(("Manifestation Sage",1))).
ability(("Manifestation Sage",1),triggered).
triggers(("Manifestation Sage",1),enters(filter(self,anything))).
instruction(("Manifestation Sage",1),1,game,might(newcomers)).
instruction(("Manifestation Sage",1),1,self,might(counters)).

card("Manifold Insights").
legal("Manifold Insights").
mana_value("Manifold Insights",3).
cost_symbol("Manifold Insights",1,u).
identity("Manifold Insights",u).
printed("Manifold Insights",type(sorcery)).
printed("Manifold Insights",color(u)).
printed("Manifold Insights",ability(("Manifold Insights",1))).
ability(("Manifold Insights",1),spell).
instruction(("Manifold Insights",1),1,game,might(cards)).

card("Manifold Key").
legal("Manifold Key").
mana_value("Manifold Key",1).
printed("Manifold Key",type(artifact)).
printed("Manifold Key",ability(("Manifold Key",1))).
ability(("Manifold Key",1),activated).
tap_cost(("Manifold Key",1)).
targeted(("Manifold Key",1)).
target(("Manifold Key",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Manifold Key",1),1,not_source).
instruction(("Manifold Key",1),1,slot(1),untap).
printed("Manifold Key",ability(("Manifold Key",2))).
ability(("Manifold Key",2),activated).
tap_cost(("Manifold Key",2)).
targeted(("Manifold Key",2)).
target(("Manifold Key",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Manifold Mouse").
legal("Manifold Mouse").
printed_size("Manifold Mouse",1,2).
mana_value("Manifold Mouse",2).
cost_symbol("Manifold Mouse",1,r).
identity("Manifold Mouse",r).
printed("Manifold Mouse",type(creature)).
printed("Manifold Mouse",subtype(creature,"Mouse")).
printed("Manifold Mouse",subtype(creature,"Soldier")).
printed("Manifold Mouse",color(r)).
printed("Manifold Mouse",keyword("offspring")).
printed("Manifold Mouse",ability(("Manifold Mouse",1))).
ability(("Manifold Mouse",1),triggered).
targeted(("Manifold Mouse",1)).
lasting(("Manifold Mouse",1)).
unmodelled(("Manifold Mouse",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Manifold Mouse",1),keyword("trample"),filter(target,anything)).
may_trigger(("Manifold Mouse",1),turn_ends(you)).
target(("Manifold Mouse",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Mouse")))).
instruction(("Manifold Mouse",1),1,slot(1),might(brief(traits))).

card("Manifold Mouse Token").
true_name("Manifold Mouse Token","Manifold Mouse").
token_card("Manifold Mouse Token").
printed_size("Manifold Mouse Token",1,1).
mana_value("Manifold Mouse Token",2).
cost_symbol("Manifold Mouse Token",1,r).
printed("Manifold Mouse Token",type(creature)).
printed("Manifold Mouse Token",subtype(creature,"Mouse")).
printed("Manifold Mouse Token",subtype(creature,"Soldier")).
printed("Manifold Mouse Token",color(r)).
printed("Manifold Mouse Token",ability(("Manifold Mouse Token",1))).
ability(("Manifold Mouse Token",1),triggered).
targeted(("Manifold Mouse Token",1)).
lasting(("Manifold Mouse Token",1)).
unmodelled(("Manifold Mouse Token",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Manifold Mouse Token",1),keyword("trample"),filter(target,anything)).
may_trigger(("Manifold Mouse Token",1),turn_ends(you)).
target(("Manifold Mouse Token",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Mouse")))).
instruction(("Manifold Mouse Token",1),1,slot(1),might(brief(traits))).

card("Manipulate Fate").
legal("Manipulate Fate").
mana_value("Manipulate Fate",2).
cost_symbol("Manipulate Fate",1,u).
identity("Manipulate Fate",u).
printed("Manipulate Fate",type(sorcery)).
printed("Manipulate Fate",color(u)).
printed("Manipulate Fate",ability(("Manipulate Fate",1))).
ability(("Manipulate Fate",1),spell).
instruction(("Manipulate Fate",1),1,game,might(cards)).
instruction(("Manipulate Fate",1),2,game,draw).

card("Mannichi, the Fevered Dream").
legal("Mannichi, the Fevered Dream").
printed_size("Mannichi, the Fevered Dream",1,2).
mana_value("Mannichi, the Fevered Dream",3).
cost_symbol("Mannichi, the Fevered Dream",1,r).
identity("Mannichi, the Fevered Dream",r).
printed("Mannichi, the Fevered Dream",supertype(legendary)).
printed("Mannichi, the Fevered Dream",type(creature)).
printed("Mannichi, the Fevered Dream",subtype(creature,"Spirit")).
printed("Mannichi, the Fevered Dream",color(r)).
printed("Mannichi, the Fevered Dream",ability(("Mannichi, the Fevered Dream",1))).
ability(("Mannichi, the Fevered Dream",1),activated).
lasting(("Mannichi, the Fevered Dream",1)).
continuous(("Mannichi, the Fevered Dream",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Mannichi, the Fevered Dream",1),1,switch_size).
instruction(("Mannichi, the Fevered Dream",1),1,all,might(brief(size))).
instruction(("Mannichi, the Fevered Dream",1),1,all,might(presence)).

card("Manor Gargoyle").
legal("Manor Gargoyle").
printed_size("Manor Gargoyle",4,4).
mana_value("Manor Gargoyle",5).
printed("Manor Gargoyle",type(artifact)).
printed("Manor Gargoyle",type(creature)).
printed("Manor Gargoyle",subtype(creature,"Gargoyle")).
printed("Manor Gargoyle",keyword("defender")).
printed("Manor Gargoyle",ability(("Manor Gargoyle",1))).
ability(("Manor Gargoyle",1),static).
continuous(("Manor Gargoyle",1),1,filter(self,anything),exists(filter(self,keyword("defender")))).
change(("Manor Gargoyle",1),1,add(keyword("indestructible"))).
printed("Manor Gargoyle",ability(("Manor Gargoyle",2))).
ability(("Manor Gargoyle",2),activated).
lasting(("Manor Gargoyle",2)).
on_source(("Manor Gargoyle",2)).
continuous(("Manor Gargoyle",2),1,filter(target,anything),always).
change(("Manor Gargoyle",2),1,remove(keyword("defender"))).
change(("Manor Gargoyle",2),1,add(keyword("flying"))).
instruction(("Manor Gargoyle",2),1,self,might(brief(traits))).

card("Manor Gate").
legal("Manor Gate").
identity("Manor Gate",g).
printed("Manor Gate",type(land)).
printed("Manor Gate",subtype(land,"Gate")).
choice("Manor Gate",color,colors_but(g)).
printed("Manor Gate",ability(("Manor Gate",1))).
ability(("Manor Gate",1),static).
on_entering(("Manor Gate",1)).
instruction(("Manor Gate",1),1,self,tap).
printed("Manor Gate",ability(("Manor Gate",2))).
ability(("Manor Gate",2),static).
printed("Manor Gate",ability(("Manor Gate",3))).
ability(("Manor Gate",3),activated).
tap_cost(("Manor Gate",3)).
adds(("Manor Gate",3),mana(or(g,chosen(color)),1)).
instruction(("Manor Gate",3),1,game,might(mana)).

card("Manor Guardian").
printed_size("Manor Guardian",4,3).
mana_value("Manor Guardian",3).
cost_symbol("Manor Guardian",1,b).
identity("Manor Guardian",b).
printed("Manor Guardian",type(creature)).
printed("Manor Guardian",subtype(creature,"Demon")).
printed("Manor Guardian",color(b)).
printed("Manor Guardian",ability(("Manor Guardian",1))).
ability(("Manor Guardian",1),triggered).
triggers(("Manor Guardian",1),dies(filter(self,anything))).
instruction(("Manor Guardian",1),1,game,might(cards)).

card("Manor Skeleton").
legal("Manor Skeleton").
printed_size("Manor Skeleton",1,1).
mana_value("Manor Skeleton",2).
cost_symbol("Manor Skeleton",1,b).
identity("Manor Skeleton",b).
printed("Manor Skeleton",type(creature)).
printed("Manor Skeleton",subtype(creature,"Skeleton")).
printed("Manor Skeleton",color(b)).
printed("Manor Skeleton",keyword("haste")).
printed("Manor Skeleton",ability(("Manor Skeleton",1))).
ability(("Manor Skeleton",1),activated).
instruction(("Manor Skeleton",1),1,self,might(shield)).

card("Manriki-Gusari").
legal("Manriki-Gusari").
mana_value("Manriki-Gusari",2).
printed("Manriki-Gusari",type(artifact)).
printed("Manriki-Gusari",subtype(artifact,"Equipment")).
printed("Manriki-Gusari",keyword("equip")).
printed("Manriki-Gusari",ability(("Manriki-Gusari",1))).
ability(("Manriki-Gusari",1),static).
ability(("Manriki-Gusari",3),activated).
tap_cost(("Manriki-Gusari",3)).
targeted(("Manriki-Gusari",3)).
target(("Manriki-Gusari",3),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Manriki-Gusari",3),1,slot(1),move(destroy)).
continuous(("Manriki-Gusari",1),1,filter(attached,anything),always).
change(("Manriki-Gusari",1),1,boost(1,2)).
change(("Manriki-Gusari",1),1,add(ability(("Manriki-Gusari",3)))).
printed("Manriki-Gusari",ability(("Manriki-Gusari",2))).
ability(("Manriki-Gusari",2),activated).
targeted(("Manriki-Gusari",2)).
target(("Manriki-Gusari",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Manriki-Gusari",2),1,slot(1),attach).

card("Manta Ray").
legal("Manta Ray").
printed_size("Manta Ray",3,3).
mana_value("Manta Ray",3).
cost_symbol("Manta Ray",1,u).
cost_symbol("Manta Ray",2,u).
identity("Manta Ray",u).
printed("Manta Ray",type(creature)).
printed("Manta Ray",subtype(creature,"Fish")).
printed("Manta Ray",color(u)).
printed("Manta Ray",ability(("Manta Ray",1))).
ability(("Manta Ray",1),static).
printed("Manta Ray",ability(("Manta Ray",2))).
ability(("Manta Ray",2),static).
printed("Manta Ray",ability(("Manta Ray",3))).
ability(("Manta Ray",3),triggered).
may_trigger(("Manta Ray",3),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Manta Ray",3),1,self,move(sacrifice)).

card("Manta Riders").
legal("Manta Riders").
printed_size("Manta Riders",1,1).
mana_value("Manta Riders",1).
cost_symbol("Manta Riders",1,u).
identity("Manta Riders",u).
printed("Manta Riders",type(creature)).
printed("Manta Riders",subtype(creature,"Merfolk")).
printed("Manta Riders",color(u)).
printed("Manta Riders",ability(("Manta Riders",1))).
ability(("Manta Riders",1),activated).
lasting(("Manta Riders",1)).
on_source(("Manta Riders",1)).
continuous(("Manta Riders",1),1,filter(target,anything),always).
change(("Manta Riders",1),1,add(keyword("flying"))).
instruction(("Manta Riders",1),1,self,grant("flying")).

card("Manticore").
legal("Manticore").
printed_size("Manticore",2,1).
mana_value("Manticore",4).
cost_symbol("Manticore",1,b).
identity("Manticore",b).
printed("Manticore",type(creature)).
printed("Manticore",subtype(creature,"Manticore")).
printed("Manticore",color(b)).
printed("Manticore",keyword("flash")).
printed("Manticore",keyword("flying")).
printed("Manticore",ability(("Manticore",1))).
ability(("Manticore",1),triggered).
targeted(("Manticore",1)).
triggers(("Manticore",1),enters(filter(self,anything))).
target(("Manticore",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Manticore",1),1,slot(1),might(presence)).
instruction(("Manticore",1),1,game,might(cards)).

card("Manticore Eternal").
legal("Manticore Eternal").
printed_size("Manticore Eternal",5,4).
mana_value("Manticore Eternal",5).
cost_symbol("Manticore Eternal",1,r).
cost_symbol("Manticore Eternal",2,r).
identity("Manticore Eternal",r).
printed("Manticore Eternal",type(creature)).
printed("Manticore Eternal",subtype(creature,"Zombie")).
printed("Manticore Eternal",subtype(creature,"Manticore")).
printed("Manticore Eternal",color(r)).
printed("Manticore Eternal",keyword("afflict")).
printed("Manticore Eternal",ability(("Manticore Eternal",1))).
ability(("Manticore Eternal",1),static).

card("Manticore of the Gauntlet").
legal("Manticore of the Gauntlet").
printed_size("Manticore of the Gauntlet",5,4).
mana_value("Manticore of the Gauntlet",5).
cost_symbol("Manticore of the Gauntlet",1,r).
identity("Manticore of the Gauntlet",r).
printed("Manticore of the Gauntlet",type(creature)).
printed("Manticore of the Gauntlet",subtype(creature,"Manticore")).
printed("Manticore of the Gauntlet",color(r)).
printed("Manticore of the Gauntlet",ability(("Manticore of the Gauntlet",1))).
ability(("Manticore of the Gauntlet",1),triggered).
targeted(("Manticore of the Gauntlet",1)).
triggers(("Manticore of the Gauntlet",1),enters(filter(self,anything))).
target(("Manticore of the Gauntlet",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Manticore of the Gauntlet",1),2,1,1,player(opponents)).
target(("Manticore of the Gauntlet",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Manticore of the Gauntlet",1),1,slot(1),put("-1/-1",1)).
instruction(("Manticore of the Gauntlet",1),2,slot(2),damage(3)).

card("Mantis Engine").
legal("Mantis Engine").
printed_size("Mantis Engine",3,3).
mana_value("Mantis Engine",5).
printed("Mantis Engine",type(artifact)).
printed("Mantis Engine",type(creature)).
printed("Mantis Engine",subtype(creature,"Insect")).
printed("Mantis Engine",ability(("Mantis Engine",1))).
ability(("Mantis Engine",1),activated).
lasting(("Mantis Engine",1)).
on_source(("Mantis Engine",1)).
continuous(("Mantis Engine",1),1,filter(target,anything),always).
change(("Mantis Engine",1),1,add(keyword("flying"))).
instruction(("Mantis Engine",1),1,self,grant("flying")).
printed("Mantis Engine",ability(("Mantis Engine",2))).
ability(("Mantis Engine",2),activated).
lasting(("Mantis Engine",2)).
on_source(("Mantis Engine",2)).
continuous(("Mantis Engine",2),1,filter(target,anything),always).
change(("Mantis Engine",2),1,add(keyword("first strike"))).
instruction(("Mantis Engine",2),1,self,grant("first strike")).

card("Mantis Rider").
legal("Mantis Rider").
printed_size("Mantis Rider",3,3).
mana_value("Mantis Rider",3).
cost_symbol("Mantis Rider",1,u).
cost_symbol("Mantis Rider",2,r).
cost_symbol("Mantis Rider",3,w).
identity("Mantis Rider",w).
identity("Mantis Rider",u).
identity("Mantis Rider",r).
printed("Mantis Rider",type(creature)).
printed("Mantis Rider",subtype(creature,"Human")).
printed("Mantis Rider",subtype(creature,"Monk")).
printed("Mantis Rider",color(w)).
printed("Mantis Rider",color(u)).
printed("Mantis Rider",color(r)).
printed("Mantis Rider",keyword("flying")).
printed("Mantis Rider",keyword("vigilance")).
printed("Mantis Rider",keyword("haste")).

card("Mantle of Leadership").
legal("Mantle of Leadership").
mana_value("Mantle of Leadership",2).
cost_symbol("Mantle of Leadership",1,w).
identity("Mantle of Leadership",w).
printed("Mantle of Leadership",type(enchantment)).
printed("Mantle of Leadership",subtype(enchantment,"Aura")).
printed("Mantle of Leadership",color(w)).
printed("Mantle of Leadership",keyword("flash")).
printed("Mantle of Leadership",keyword("enchant")).
printed("Mantle of Leadership",ability(("Mantle of Leadership",1))).
ability(("Mantle of Leadership",1),static).
enchants(("Mantle of Leadership",1)).
target(("Mantle of Leadership",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mantle of Leadership",ability(("Mantle of Leadership",2))).
ability(("Mantle of Leadership",2),triggered).
lasting(("Mantle of Leadership",2)).
continuous(("Mantle of Leadership",2),1,filter(target,anything),always).
change(("Mantle of Leadership",2),1,boost(2,2)).
triggers(("Mantle of Leadership",2),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Mantle of Leadership",2),1,each(filter(attached,anything)),boost(2,2)).

card("Mantle of the Ancients").
legal("Mantle of the Ancients").
mana_value("Mantle of the Ancients",5).
cost_symbol("Mantle of the Ancients",1,w).
cost_symbol("Mantle of the Ancients",2,w).
identity("Mantle of the Ancients",w).
printed("Mantle of the Ancients",type(enchantment)).
printed("Mantle of the Ancients",subtype(enchantment,"Aura")).
printed("Mantle of the Ancients",color(w)).
printed("Mantle of the Ancients",keyword("enchant")).
printed("Mantle of the Ancients",ability(("Mantle of the Ancients",1))).
ability(("Mantle of the Ancients",1),static).
enchants(("Mantle of the Ancients",1)).
target(("Mantle of the Ancients",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Mantle of the Ancients",ability(("Mantle of the Ancients",2))).
ability(("Mantle of the Ancients",2),triggered).
targeted(("Mantle of the Ancients",2)).
triggers(("Mantle of the Ancients",2),enters(filter(self,anything))).
target(("Mantle of the Ancients",2),1,0,many,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
instruction(("Mantle of the Ancients",2),1,future,might(anything)).
printed("Mantle of the Ancients",ability(("Mantle of the Ancients",3))).
ability(("Mantle of the Ancients",3),static).
unmodelled(("Mantle of the Ancients",3),size,filter(attached,anything)).

card("Mantle of the Wolf").
legal("Mantle of the Wolf").
mana_value("Mantle of the Wolf",4).
cost_symbol("Mantle of the Wolf",1,g).
identity("Mantle of the Wolf",g).
printed("Mantle of the Wolf",type(enchantment)).
printed("Mantle of the Wolf",subtype(enchantment,"Aura")).
printed("Mantle of the Wolf",color(g)).
printed("Mantle of the Wolf",keyword("enchant")).
printed("Mantle of the Wolf",ability(("Mantle of the Wolf",1))).
ability(("Mantle of the Wolf",1),static).
enchants(("Mantle of the Wolf",1)).
target(("Mantle of the Wolf",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mantle of the Wolf",ability(("Mantle of the Wolf",2))).
ability(("Mantle of the Wolf",2),static).
continuous(("Mantle of the Wolf",2),1,filter(attached,anything),always).
change(("Mantle of the Wolf",2),1,boost(4,4)).
printed("Mantle of the Wolf",ability(("Mantle of the Wolf",3))).
ability(("Mantle of the Wolf",3),triggered).
triggers(("Mantle of the Wolf",3),dies(filter(self,anything))).
instruction(("Mantle of the Wolf",3),1,game,might(newcomers)).

card("Mantle of Tides").
legal("Mantle of Tides").
mana_value("Mantle of Tides",1).
cost_symbol("Mantle of Tides",1,u).
identity("Mantle of Tides",u).
printed("Mantle of Tides",type(artifact)).
printed("Mantle of Tides",subtype(artifact,"Equipment")).
printed("Mantle of Tides",color(u)).
printed("Mantle of Tides",keyword("equip")).
printed("Mantle of Tides",ability(("Mantle of Tides",1))).
ability(("Mantle of Tides",1),static).
continuous(("Mantle of Tides",1),1,filter(attached,anything),always).
change(("Mantle of Tides",1),1,boost(1,2)).
printed("Mantle of Tides",ability(("Mantle of Tides",2))).
ability(("Mantle of Tides",2),triggered).
targeted(("Mantle of Tides",2)).
may_trigger(("Mantle of Tides",2),drawing).
target(("Mantle of Tides",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mantle of Tides",2),1,slot(1),attach).
printed("Mantle of Tides",ability(("Mantle of Tides",3))).
ability(("Mantle of Tides",3),activated).
targeted(("Mantle of Tides",3)).
target(("Mantle of Tides",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mantle of Tides",3),1,slot(1),attach).

card("Mantle of Webs").
legal("Mantle of Webs").
mana_value("Mantle of Webs",2).
cost_symbol("Mantle of Webs",1,g).
identity("Mantle of Webs",g).
printed("Mantle of Webs",type(enchantment)).
printed("Mantle of Webs",subtype(enchantment,"Aura")).
printed("Mantle of Webs",color(g)).
printed("Mantle of Webs",keyword("enchant")).
printed("Mantle of Webs",ability(("Mantle of Webs",1))).
ability(("Mantle of Webs",1),static).
enchants(("Mantle of Webs",1)).
target(("Mantle of Webs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mantle of Webs",ability(("Mantle of Webs",2))).
ability(("Mantle of Webs",2),static).
continuous(("Mantle of Webs",2),1,filter(attached,anything),always).
change(("Mantle of Webs",2),1,boost(1,3)).
change(("Mantle of Webs",2),1,add(keyword("reach"))).

card("Many Partings").
legal("Many Partings").
mana_value("Many Partings",1).
cost_symbol("Many Partings",1,g).
identity("Many Partings",g).
printed("Many Partings",type(sorcery)).
printed("Many Partings",color(g)).
printed("Many Partings",ability(("Many Partings",1))).
ability(("Many Partings",1),spell).
instruction(("Many Partings",1),1,game,might(cards)).
instruction(("Many Partings",1),1,game,might(newcomers)).

card("Map").
token_card("Map").
printed("Map",type(artifact)).
printed("Map",subtype(artifact,"Map")).
printed("Map",ability(("Map",1))).
ability(("Map",1),activated).
tap_cost(("Map",1)).
targeted(("Map",1)).
cost(("Map",1),give(sacrifice,1,filter(self,anything))).
target(("Map",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Map",1),1,game,might(cards)).
instruction(("Map",1),1,slot(1),might(counters)).

card("Map the Frontier").
legal("Map the Frontier").
mana_value("Map the Frontier",4).
cost_symbol("Map the Frontier",1,g).
identity("Map the Frontier",g).
printed("Map the Frontier",type(sorcery)).
printed("Map the Frontier",color(g)).
printed("Map the Frontier",ability(("Map the Frontier",1))).
ability(("Map the Frontier",1),spell).
instruction(("Map the Frontier",1),1,game,might(newcomers)).
instruction(("Map the Frontier",1),1,game,might(cards)).

card("Map the Wastes").
legal("Map the Wastes").
mana_value("Map the Wastes",3).
cost_symbol("Map the Wastes",1,g).
identity("Map the Wastes",g).
printed("Map the Wastes",type(sorcery)).
printed("Map the Wastes",color(g)).
printed("Map the Wastes",ability(("Map the Wastes",1))).
ability(("Map the Wastes",1),spell).
instruction(("Map the Wastes",1),1,game,might(newcomers)).
instruction(("Map the Wastes",1),1,game,might(cards)).
instruction(("Map the Wastes",1),1,all,might(counters)).

card("Map to Lorthos's Temple").
mana_value("Map to Lorthos's Temple",1).
cost_symbol("Map to Lorthos's Temple",1,u).
identity("Map to Lorthos's Temple",u).
printed("Map to Lorthos's Temple",type(enchantment)).
printed("Map to Lorthos's Temple",subtype(enchantment,"Quest")).
printed("Map to Lorthos's Temple",color(u)).
printed("Map to Lorthos's Temple",ability(("Map to Lorthos's Temple",1))).
ability(("Map to Lorthos's Temple",1),triggered).
may_trigger(("Map to Lorthos's Temple",1),state(unknown)).
instruction(("Map to Lorthos's Temple",1),1,future,might(anything)).
printed("Map to Lorthos's Temple",ability(("Map to Lorthos's Temple",2))).
ability(("Map to Lorthos's Temple",2),static).
printed("Map to Lorthos's Temple",ability(("Map to Lorthos's Temple",3))).
ability(("Map to Lorthos's Temple",3),static).
printed("Map to Lorthos's Temple",ability(("Map to Lorthos's Temple",4))).
ability(("Map to Lorthos's Temple",4),static).

card("Mapping the Maze").
mana_value("Mapping the Maze",2).
cost_symbol("Mapping the Maze",1,u).
identity("Mapping the Maze",u).
printed("Mapping the Maze",type(instant)).
printed("Mapping the Maze",color(u)).
printed("Mapping the Maze",ability(("Mapping the Maze",1))).
ability(("Mapping the Maze",1),spell).
lasting(("Mapping the Maze",1)).
unmodelled(("Mapping the Maze",1),nonmana_abilities,filter(target,anything)).
instruction(("Mapping the Maze",1),1,game,might(cards)).

card("Maraleaf Pixie").
legal("Maraleaf Pixie").
printed_size("Maraleaf Pixie",2,2).
mana_value("Maraleaf Pixie",2).
cost_symbol("Maraleaf Pixie",1,g).
cost_symbol("Maraleaf Pixie",2,u).
identity("Maraleaf Pixie",u).
identity("Maraleaf Pixie",g).
printed("Maraleaf Pixie",type(creature)).
printed("Maraleaf Pixie",subtype(creature,"Faerie")).
printed("Maraleaf Pixie",color(u)).
printed("Maraleaf Pixie",color(g)).
printed("Maraleaf Pixie",keyword("flying")).
printed("Maraleaf Pixie",ability(("Maraleaf Pixie",1))).
ability(("Maraleaf Pixie",1),activated).
tap_cost(("Maraleaf Pixie",1)).
adds(("Maraleaf Pixie",1),mana(or(g,u),1)).
instruction(("Maraleaf Pixie",1),1,game,might(mana)).

card("Maraleaf Rider").
legal("Maraleaf Rider").
printed_size("Maraleaf Rider",3,1).
mana_value("Maraleaf Rider",2).
cost_symbol("Maraleaf Rider",1,g).
identity("Maraleaf Rider",g).
printed("Maraleaf Rider",type(creature)).
printed("Maraleaf Rider",subtype(creature,"Elf")).
printed("Maraleaf Rider",subtype(creature,"Knight")).
printed("Maraleaf Rider",color(g)).
printed("Maraleaf Rider",ability(("Maraleaf Rider",1))).
ability(("Maraleaf Rider",1),activated).
targeted(("Maraleaf Rider",1)).
cost(("Maraleaf Rider",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Maraleaf Rider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Maralen, Fae Ascendant").
printed_size("Maralen, Fae Ascendant",4,5).
mana_value("Maralen, Fae Ascendant",5).
cost_symbol("Maralen, Fae Ascendant",1,b).
cost_symbol("Maralen, Fae Ascendant",2,g).
cost_symbol("Maralen, Fae Ascendant",3,u).
identity("Maralen, Fae Ascendant",u).
identity("Maralen, Fae Ascendant",b).
identity("Maralen, Fae Ascendant",g).
printed("Maralen, Fae Ascendant",supertype(legendary)).
printed("Maralen, Fae Ascendant",type(creature)).
printed("Maralen, Fae Ascendant",subtype(creature,"Elf")).
printed("Maralen, Fae Ascendant",subtype(creature,"Faerie")).
printed("Maralen, Fae Ascendant",subtype(creature,"Noble")).
printed("Maralen, Fae Ascendant",color(u)).
printed("Maralen, Fae Ascendant",color(b)).
printed("Maralen, Fae Ascendant",color(g)).
printed("Maralen, Fae Ascendant",keyword("flying")).
printed("Maralen, Fae Ascendant",ability(("Maralen, Fae Ascendant",1))).
ability(("Maralen, Fae Ascendant",1),triggered).
targeted(("Maralen, Fae Ascendant",1)).
triggers(("Maralen, Fae Ascendant",1),enters(filter(self,anything))).
triggers(("Maralen, Fae Ascendant",1),enters(filter(except(battlefield(you),self),either(subtype(creature,"Elf"),subtype(creature,"Faerie"))))).
target(("Maralen, Fae Ascendant",1),1,1,1,player(opponents)).
instruction(("Maralen, Fae Ascendant",1),1,slot(1),might(presence)).
instruction(("Maralen, Fae Ascendant",1),1,game,might(cards)).
printed("Maralen, Fae Ascendant",ability(("Maralen, Fae Ascendant",2))).
ability(("Maralen, Fae Ascendant",2),static).

card("Maralen of the Mornsong").
legal("Maralen of the Mornsong").
printed_size("Maralen of the Mornsong",2,3).
mana_value("Maralen of the Mornsong",3).
cost_symbol("Maralen of the Mornsong",1,b).
cost_symbol("Maralen of the Mornsong",2,b).
identity("Maralen of the Mornsong",b).
printed("Maralen of the Mornsong",supertype(legendary)).
printed("Maralen of the Mornsong",type(creature)).
printed("Maralen of the Mornsong",subtype(creature,"Elf")).
printed("Maralen of the Mornsong",subtype(creature,"Wizard")).
printed("Maralen of the Mornsong",color(b)).
printed("Maralen of the Mornsong",ability(("Maralen of the Mornsong",1))).
ability(("Maralen of the Mornsong",1),static).
printed("Maralen of the Mornsong",ability(("Maralen of the Mornsong",2))).
ability(("Maralen of the Mornsong",2),triggered).
may_trigger(("Maralen of the Mornsong",2),turn_begins(everyone)).
instruction(("Maralen of the Mornsong",2),1,game,might(cards)).
instruction(("Maralen of the Mornsong",2),1,game,might(life)).

card("Maralen of the Mornsong Avatar").
printed("Maralen of the Mornsong Avatar",type(vanguard)).
printed("Maralen of the Mornsong Avatar",ability(("Maralen of the Mornsong Avatar",1))).
ability(("Maralen of the Mornsong Avatar",1),triggered).
may_trigger(("Maralen of the Mornsong Avatar",1),turn_ends(everyone)).
instruction(("Maralen of the Mornsong Avatar",1),1,game,might(life)).
printed("Maralen of the Mornsong Avatar",ability(("Maralen of the Mornsong Avatar",2))).
ability(("Maralen of the Mornsong Avatar",2),static).
printed("Maralen of the Mornsong Avatar",ability(("Maralen of the Mornsong Avatar",3))).
ability(("Maralen of the Mornsong Avatar",3),triggered).
may_trigger(("Maralen of the Mornsong Avatar",3),turn_begins(you)).
instruction(("Maralen of the Mornsong Avatar",3),1,game,might(cards)).

card("Marang River Prowler").
legal("Marang River Prowler").
printed_size("Marang River Prowler",2,1).
mana_value("Marang River Prowler",3).
cost_symbol("Marang River Prowler",1,u).
identity("Marang River Prowler",u).
printed("Marang River Prowler",type(creature)).
printed("Marang River Prowler",subtype(creature,"Human")).
printed("Marang River Prowler",subtype(creature,"Rogue")).
printed("Marang River Prowler",color(u)).
printed("Marang River Prowler",ability(("Marang River Prowler",1))).
ability(("Marang River Prowler",1),static).
printed("Marang River Prowler",ability(("Marang River Prowler",2))).
ability(("Marang River Prowler",2),static).

card("Marang River Regent").
legal("Marang River Regent").
printed_size("Marang River Regent",6,7).
mana_value("Marang River Regent",6).
cost_symbol("Marang River Regent",1,u).
cost_symbol("Marang River Regent",2,u).
identity("Marang River Regent",u).
printed("Marang River Regent",type(creature)).
printed("Marang River Regent",subtype(creature,"Dragon")).
printed("Marang River Regent",color(u)).
printed("Marang River Regent",keyword("flying")).
printed("Marang River Regent",ability(("Marang River Regent",1))).
ability(("Marang River Regent",1),triggered).
targeted(("Marang River Regent",1)).
triggers(("Marang River Regent",1),enters(filter(self,anything))).
target(("Marang River Regent",1),1,0,2,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Marang River Regent",1),1,not_source).
instruction(("Marang River Regent",1),1,slot(1),move(bounce)).
face_of("Marang River Regent","Marang River Regent // Coil and Catch",1).

card("Marang River Skeleton").
legal("Marang River Skeleton").
printed_size("Marang River Skeleton",1,1).
mana_value("Marang River Skeleton",2).
cost_symbol("Marang River Skeleton",1,b).
identity("Marang River Skeleton",b).
printed("Marang River Skeleton",type(creature)).
printed("Marang River Skeleton",subtype(creature,"Skeleton")).
printed("Marang River Skeleton",color(b)).
printed("Marang River Skeleton",keyword("megamorph")).
printed("Marang River Skeleton",ability(("Marang River Skeleton",1))).
ability(("Marang River Skeleton",1),activated).
instruction(("Marang River Skeleton",1),1,self,might(shield)).

card("Marath, Will of the Wild").
legal("Marath, Will of the Wild").
printed_size("Marath, Will of the Wild",0,0).
mana_value("Marath, Will of the Wild",3).
cost_symbol("Marath, Will of the Wild",1,r).
cost_symbol("Marath, Will of the Wild",2,g).
cost_symbol("Marath, Will of the Wild",3,w).
identity("Marath, Will of the Wild",w).
identity("Marath, Will of the Wild",r).
identity("Marath, Will of the Wild",g).
printed("Marath, Will of the Wild",supertype(legendary)).
printed("Marath, Will of the Wild",type(creature)).
printed("Marath, Will of the Wild",subtype(creature,"Elemental")).
printed("Marath, Will of the Wild",subtype(creature,"Beast")).
printed("Marath, Will of the Wild",color(w)).
printed("Marath, Will of the Wild",color(r)).
printed("Marath, Will of the Wild",color(g)).
printed("Marath, Will of the Wild",ability(("Marath, Will of the Wild",1))).
ability(("Marath, Will of the Wild",1),static).
on_entering(("Marath, Will of the Wild",1)).
instruction(("Marath, Will of the Wild",1),1,self,might(counters)).
printed("Marath, Will of the Wild",ability(("Marath, Will of the Wild",2))).
ability(("Marath, Will of the Wild",2),activated).
targeted(("Marath, Will of the Wild",2)).
cost(("Marath, Will of the Wild",2),x).
cost(("Marath, Will of the Wild",2),remove("+1/+1",x)).
restriction(("Marath, Will of the Wild",2),positive_x).
mode_target(("Marath, Will of the Wild",2),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Marath, Will of the Wild",2),2,any).
target(("Marath, Will of the Wild",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Marath, Will of the Wild",2),1,0,1,any).
target_limit(("Marath, Will of the Wild",2),1,modal).
instruction(("Marath, Will of the Wild",2),1,slot(1),might(counters)).
instruction(("Marath, Will of the Wild",2),1,slot(1),might(damage)).
instruction(("Marath, Will of the Wild",2),1,game,might(life)).
instruction(("Marath, Will of the Wild",2),1,game,might(newcomers)).
frail("Marath, Will of the Wild").

card("Marauder's Axe").
legal("Marauder's Axe").
mana_value("Marauder's Axe",2).
printed("Marauder's Axe",type(artifact)).
printed("Marauder's Axe",subtype(artifact,"Equipment")).
printed("Marauder's Axe",keyword("equip")).
printed("Marauder's Axe",ability(("Marauder's Axe",1))).
ability(("Marauder's Axe",1),static).
continuous(("Marauder's Axe",1),1,filter(attached,anything),always).
change(("Marauder's Axe",1),1,boost(2,0)).
printed("Marauder's Axe",ability(("Marauder's Axe",2))).
ability(("Marauder's Axe",2),activated).
targeted(("Marauder's Axe",2)).
target(("Marauder's Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Marauder's Axe",2),1,slot(1),attach).

card("Marauding Blight-Priest").
legal("Marauding Blight-Priest").
printed_size("Marauding Blight-Priest",3,2).
mana_value("Marauding Blight-Priest",3).
cost_symbol("Marauding Blight-Priest",1,b).
identity("Marauding Blight-Priest",b).
printed("Marauding Blight-Priest",type(creature)).
printed("Marauding Blight-Priest",subtype(creature,"Vampire")).
printed("Marauding Blight-Priest",subtype(creature,"Cleric")).
printed("Marauding Blight-Priest",color(b)).
printed("Marauding Blight-Priest",ability(("Marauding Blight-Priest",1))).
ability(("Marauding Blight-Priest",1),triggered).
may_trigger(("Marauding Blight-Priest",1),life).
instruction(("Marauding Blight-Priest",1),1,players(opponents),lose_life(1)).

card("Marauding Boneslasher").
legal("Marauding Boneslasher").
printed_size("Marauding Boneslasher",3,3).
mana_value("Marauding Boneslasher",3).
cost_symbol("Marauding Boneslasher",1,b).
identity("Marauding Boneslasher",b).
printed("Marauding Boneslasher",type(creature)).
printed("Marauding Boneslasher",subtype(creature,"Zombie")).
printed("Marauding Boneslasher",subtype(creature,"Minotaur")).
printed("Marauding Boneslasher",color(b)).
printed("Marauding Boneslasher",ability(("Marauding Boneslasher",1))).
ability(("Marauding Boneslasher",1),static).

card("Marauding Brinefang").
legal("Marauding Brinefang").
printed_size("Marauding Brinefang",6,7).
mana_value("Marauding Brinefang",7).
cost_symbol("Marauding Brinefang",1,u).
cost_symbol("Marauding Brinefang",2,u).
identity("Marauding Brinefang",u).
printed("Marauding Brinefang",type(creature)).
printed("Marauding Brinefang",subtype(creature,"Dinosaur")).
printed("Marauding Brinefang",color(u)).
printed("Marauding Brinefang",keyword("ward")).
printed("Marauding Brinefang",keyword("islandcycling")).
printed("Marauding Brinefang",ability(("Marauding Brinefang",1))).
ability(("Marauding Brinefang",1),activated).
cost(("Marauding Brinefang",1),give(discard,1,filter(self,anything))).
restriction(("Marauding Brinefang",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Marauding Dreadship").
legal("Marauding Dreadship").
printed_size("Marauding Dreadship",4,1).
mana_value("Marauding Dreadship",3).
cost_symbol("Marauding Dreadship",1,r).
identity("Marauding Dreadship",r).
printed("Marauding Dreadship",type(artifact)).
printed("Marauding Dreadship",subtype(artifact,"Vehicle")).
printed("Marauding Dreadship",color(r)).
printed("Marauding Dreadship",keyword("haste")).
printed("Marauding Dreadship",keyword("crew")).
printed("Marauding Dreadship",ability(("Marauding Dreadship",1))).
ability(("Marauding Dreadship",1),triggered).
triggers(("Marauding Dreadship",1),enters(filter(self,anything))).
instruction(("Marauding Dreadship",1),1,game,might(newcomers)).
printed("Marauding Dreadship",ability(("Marauding Dreadship",2))).
ability(("Marauding Dreadship",2),activated).
lasting(("Marauding Dreadship",2)).
on_source(("Marauding Dreadship",2)).
continuous(("Marauding Dreadship",2),1,filter(target,anything),always).
change(("Marauding Dreadship",2),1,add(type(artifact))).
change(("Marauding Dreadship",2),1,add(type(creature))).
cost(("Marauding Dreadship",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Marauding Dreadship",2),1,self,begin(turn)).
instruction(("Marauding Dreadship",2),1,self,otherwise(brief(traits))).
instruction(("Marauding Dreadship",2),1,self,otherwise(brief(size))).
instruction(("Marauding Dreadship",2),1,self,otherwise(presence)).
instruction(("Marauding Dreadship",2),1,self,otherwise(counters)).

card("Marauding Knight").
legal("Marauding Knight").
printed_size("Marauding Knight",2,2).
mana_value("Marauding Knight",4).
cost_symbol("Marauding Knight",1,b).
cost_symbol("Marauding Knight",2,b).
identity("Marauding Knight",b).
printed("Marauding Knight",type(creature)).
printed("Marauding Knight",subtype(creature,"Phyrexian")).
printed("Marauding Knight",subtype(creature,"Zombie")).
printed("Marauding Knight",subtype(creature,"Knight")).
printed("Marauding Knight",color(b)).
printed("Marauding Knight",keyword("protection from white")).
printed("Marauding Knight",ability(("Marauding Knight",1))).
ability(("Marauding Knight",1),static).
continuous(("Marauding Knight",1),1,filter(self,anything),always).
change(("Marauding Knight",1),1,boost(count(filter(battlefield(opponents),subtype(land,"Plains"))),count(filter(battlefield(opponents),subtype(land,"Plains"))))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Marauding Looter").
legal("Marauding Looter").
printed_size("Marauding Looter",4,3).
mana_value("Marauding Looter",4).
cost_symbol("Marauding Looter",1,u).
cost_symbol("Marauding Looter",2,r).
identity("Marauding Looter",u).
identity("Marauding Looter",r).
printed("Marauding Looter",type(creature)).
printed("Marauding Looter",subtype(creature,"Human")).
printed("Marauding Looter",subtype(creature,"Pirate")).
printed("Marauding Looter",color(u)).
printed("Marauding Looter",color(r)).
printed("Marauding Looter",ability(("Marauding Looter",1))).
ability(("Marauding Looter",1),triggered).
may_trigger(("Marauding Looter",1),turn_ends(you)).
triggers_if(("Marauding Looter",1),at_least(stat(you,"attackers"),1)).
instruction(("Marauding Looter",1),1,game,might(cards)).

card("Marauding Mako").
legal("Marauding Mako").
printed_size("Marauding Mako",1,1).
mana_value("Marauding Mako",1).
cost_symbol("Marauding Mako",1,r).
identity("Marauding Mako",r).
printed("Marauding Mako",type(creature)).
printed("Marauding Mako",subtype(creature,"Shark")).
printed("Marauding Mako",subtype(creature,"Pirate")).
printed("Marauding Mako",color(r)).
printed("Marauding Mako",keyword("cycling")).
printed("Marauding Mako",ability(("Marauding Mako",1))).
ability(("Marauding Mako",1),triggered).
may_trigger(("Marauding Mako",1),cards).
instruction(("Marauding Mako",1),1,self,might(counters)).
instruction(("Marauding Mako",1),1,all,might(counters)).
printed("Marauding Mako",ability(("Marauding Mako",2))).
ability(("Marauding Mako",2),activated).
cost(("Marauding Mako",2),give(discard,1,filter(self,anything))).
restriction(("Marauding Mako",2),elsewhere).

card("Marauding Maulhorn").
legal("Marauding Maulhorn").
printed_size("Marauding Maulhorn",5,3).
mana_value("Marauding Maulhorn",4).
cost_symbol("Marauding Maulhorn",1,r).
cost_symbol("Marauding Maulhorn",2,r).
identity("Marauding Maulhorn",r).
printed("Marauding Maulhorn",type(creature)).
printed("Marauding Maulhorn",subtype(creature,"Beast")).
printed("Marauding Maulhorn",color(r)).
printed("Marauding Maulhorn",ability(("Marauding Maulhorn",1))).
ability(("Marauding Maulhorn",1),static).

card("Marauding Raptor").
legal("Marauding Raptor").
printed_size("Marauding Raptor",2,3).
mana_value("Marauding Raptor",2).
cost_symbol("Marauding Raptor",1,r).
identity("Marauding Raptor",r).
printed("Marauding Raptor",type(creature)).
printed("Marauding Raptor",subtype(creature,"Dinosaur")).
printed("Marauding Raptor",color(r)).
printed("Marauding Raptor",ability(("Marauding Raptor",1))).
ability(("Marauding Raptor",1),static).
printed("Marauding Raptor",ability(("Marauding Raptor",2))).
ability(("Marauding Raptor",2),triggered).
lasting(("Marauding Raptor",2)).
on_source(("Marauding Raptor",2)).
continuous(("Marauding Raptor",2),1,filter(target,anything),always).
change(("Marauding Raptor",2),1,boost(2,0)).
triggers(("Marauding Raptor",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Marauding Raptor",2),1,subject,damage(2)).
instruction(("Marauding Raptor",2),2,self,might(brief(size))).

card("Marauding Sphinx").
legal("Marauding Sphinx").
printed_size("Marauding Sphinx",3,5).
mana_value("Marauding Sphinx",5).
cost_symbol("Marauding Sphinx",1,u).
cost_symbol("Marauding Sphinx",2,u).
identity("Marauding Sphinx",u).
printed("Marauding Sphinx",type(creature)).
printed("Marauding Sphinx",subtype(creature,"Sphinx")).
printed("Marauding Sphinx",subtype(creature,"Rogue")).
printed("Marauding Sphinx",color(u)).
printed("Marauding Sphinx",keyword("flying")).
printed("Marauding Sphinx",keyword("vigilance")).
printed("Marauding Sphinx",keyword("ward")).
printed("Marauding Sphinx",ability(("Marauding Sphinx",1))).
ability(("Marauding Sphinx",1),triggered).
may_trigger(("Marauding Sphinx",1),targeted).
instruction(("Marauding Sphinx",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Maraxus").
printed("Maraxus",type(vanguard)).
printed("Maraxus",ability(("Maraxus",1))).
ability(("Maraxus",1),static).
continuous(("Maraxus",1),1,filter(battlefield(you),type(creature)),always).
change(("Maraxus",1),1,boost(1,0)).

card("Maraxus of Keld").
legal("Maraxus of Keld").
printed_size("Maraxus of Keld",0,0).
mana_value("Maraxus of Keld",6).
cost_symbol("Maraxus of Keld",1,r).
cost_symbol("Maraxus of Keld",2,r).
identity("Maraxus of Keld",r).
printed("Maraxus of Keld",supertype(legendary)).
printed("Maraxus of Keld",type(creature)).
printed("Maraxus of Keld",subtype(creature,"Human")).
printed("Maraxus of Keld",subtype(creature,"Warrior")).
printed("Maraxus of Keld",color(r)).
printed("Maraxus of Keld",ability(("Maraxus of Keld",1))).
ability(("Maraxus of Keld",1),static).
continuous(("Maraxus of Keld",1),1,filter(self,anything),always).
change(("Maraxus of Keld",1),1,define_size(count(filter(except(battlefield(you),tapped),either(either(type(artifact),type(creature)),type(land)))),count(filter(except(battlefield(you),tapped),either(either(type(artifact),type(creature)),type(land)))))).
frail("Maraxus of Keld").

card("Marble Chalice").
legal("Marble Chalice").
mana_value("Marble Chalice",3).
cost_symbol("Marble Chalice",1,w).
identity("Marble Chalice",w).
printed("Marble Chalice",type(artifact)).
printed("Marble Chalice",color(w)).
printed("Marble Chalice",ability(("Marble Chalice",1))).
ability(("Marble Chalice",1),activated).
tap_cost(("Marble Chalice",1)).
instruction(("Marble Chalice",1),1,players(you),gain_life(1)).

card("Marble Diamond").
legal("Marble Diamond").
mana_value("Marble Diamond",2).
identity("Marble Diamond",w).
printed("Marble Diamond",type(artifact)).
printed("Marble Diamond",ability(("Marble Diamond",1))).
ability(("Marble Diamond",1),static).
on_entering(("Marble Diamond",1)).
instruction(("Marble Diamond",1),1,self,tap).
printed("Marble Diamond",ability(("Marble Diamond",2))).
ability(("Marble Diamond",2),activated).
tap_cost(("Marble Diamond",2)).
adds(("Marble Diamond",2),mana(w,1)).
instruction(("Marble Diamond",2),1,game,might(mana)).

card("Marble Gargoyle").
legal("Marble Gargoyle").
printed_size("Marble Gargoyle",2,2).
mana_value("Marble Gargoyle",3).
cost_symbol("Marble Gargoyle",1,w).
identity("Marble Gargoyle",w).
printed("Marble Gargoyle",type(artifact)).
printed("Marble Gargoyle",type(creature)).
printed("Marble Gargoyle",subtype(creature,"Gargoyle")).
printed("Marble Gargoyle",color(w)).
printed("Marble Gargoyle",keyword("flying")).
printed("Marble Gargoyle",ability(("Marble Gargoyle",1))).
ability(("Marble Gargoyle",1),activated).
lasting(("Marble Gargoyle",1)).
on_source(("Marble Gargoyle",1)).
continuous(("Marble Gargoyle",1),1,filter(target,anything),always).
change(("Marble Gargoyle",1),1,boost(0,1)).
instruction(("Marble Gargoyle",1),1,self,boost(0,1)).

card("Marble Priest").
legal("Marble Priest").
printed_size("Marble Priest",3,3).
mana_value("Marble Priest",5).
printed("Marble Priest",type(artifact)).
printed("Marble Priest",type(creature)).
printed("Marble Priest",subtype(creature,"Cleric")).
printed("Marble Priest",ability(("Marble Priest",1))).
ability(("Marble Priest",1),static).
printed("Marble Priest",ability(("Marble Priest",2))).
ability(("Marble Priest",2),static).
governs(("Marble Priest",2),unread(damage),filter(self,anything),always).

card("Marble Titan").
legal("Marble Titan").
printed_size("Marble Titan",3,3).
mana_value("Marble Titan",4).
cost_symbol("Marble Titan",1,w).
identity("Marble Titan",w).
printed("Marble Titan",type(creature)).
printed("Marble Titan",subtype(creature,"Giant")).
printed("Marble Titan",color(w)).
printed("Marble Titan",ability(("Marble Titan",1))).
ability(("Marble Titan",1),static).
governs(("Marble Titan",1),stays_tapped,filter(battlefield(everyone),both(type(creature),at_least(power,3))),always).

card("March from the Black Gate").
legal("March from the Black Gate").
mana_value("March from the Black Gate",2).
cost_symbol("March from the Black Gate",1,b).
identity("March from the Black Gate",b).
printed("March from the Black Gate",type(enchantment)).
printed("March from the Black Gate",color(b)).
printed("March from the Black Gate",ability(("March from the Black Gate",1))).
ability(("March from the Black Gate",1),triggered).
lasting(("March from the Black Gate",1)).
continuous(("March from the Black Gate",1),1,filter(target,anything),always).
change(("March from the Black Gate",1),1,add(subtype(creature,"Orc"))).
triggers(("March from the Black Gate",1),enters(filter(self,anything))).
instruction(("March from the Black Gate",1),1,all,might(counters)).
instruction(("March from the Black Gate",1),1,game,might(newcomers)).

card("March from the Tomb").
legal("March from the Tomb").
mana_value("March from the Tomb",5).
cost_symbol("March from the Tomb",1,w).
cost_symbol("March from the Tomb",2,b).
identity("March from the Tomb",w).
identity("March from the Tomb",b).
printed("March from the Tomb",type(sorcery)).
printed("March from the Tomb",color(w)).
printed("March from the Tomb",color(b)).
printed("March from the Tomb",ability(("March from the Tomb",1))).
ability(("March from the Tomb",1),spell).
targeted(("March from the Tomb",1)).
target(("March from the Tomb",1),1,0,many,roughly(card(unknown))).
instruction(("March from the Tomb",1),1,future,might(anything)).

card("March from Velis Vel").
legal("March from Velis Vel").
mana_value("March from Velis Vel",3).
cost_symbol("March from Velis Vel",1,u).
identity("March from Velis Vel",u).
printed("March from Velis Vel",type(sorcery)).
printed("March from Velis Vel",color(u)).
printed("March from Velis Vel",keyword("flashback")).
printed("March from Velis Vel",ability(("March from Velis Vel",1))).
ability(("March from Velis Vel",1),spell).
targeted(("March from Velis Vel",1)).
lasting(("March from Velis Vel",1)).
unmodelled(("March from Velis Vel",1),types,filter(battlefield(you),type(land))).
unmodelled(("March from Velis Vel",1),colors,filter(battlefield(you),type(land))).
unmodelled(("March from Velis Vel",1),abilities,filter(battlefield(you),type(land))).
unmodelled(("March from Velis Vel",1),size,filter(battlefield(you),type(land))).
unmodelled(("March from Velis Vel",1),name,filter(battlefield(you),type(land))).
unmodelled(("March from Velis Vel",1),keyword("haste"),filter(battlefield(you),type(land))).
target(("March from Velis Vel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("March from Velis Vel",1),1,future,might(anything)).

card("March of Burgeoning Life").
legal("March of Burgeoning Life").
mana_value("March of Burgeoning Life",1).
cost_symbol("March of Burgeoning Life",1,g).
identity("March of Burgeoning Life",g).
printed("March of Burgeoning Life",type(instant)).
printed("March of Burgeoning Life",color(g)).
printed("March of Burgeoning Life",ability(("March of Burgeoning Life",1))).
ability(("March of Burgeoning Life",1),spell).
targeted(("March of Burgeoning Life",1)).
target(("March of Burgeoning Life",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("March of Burgeoning Life",1),1,future,might(anything)).
x_symbols("March of Burgeoning Life",1).

card("March of Otherworldly Light").
legal("March of Otherworldly Light").
mana_value("March of Otherworldly Light",1).
cost_symbol("March of Otherworldly Light",1,w).
identity("March of Otherworldly Light",w).
printed("March of Otherworldly Light",type(instant)).
printed("March of Otherworldly Light",color(w)).
printed("March of Otherworldly Light",ability(("March of Otherworldly Light",1))).
ability(("March of Otherworldly Light",1),spell).
targeted(("March of Otherworldly Light",1)).
target(("March of Otherworldly Light",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
target_limit(("March of Otherworldly Light",1),1,mana_value(0,x)).
instruction(("March of Otherworldly Light",1),1,slot(1),move(exile)).
x_symbols("March of Otherworldly Light",1).

card("March of Progress").
legal("March of Progress").
mana_value("March of Progress",3).
cost_symbol("March of Progress",1,u).
identity("March of Progress",u).
printed("March of Progress",type(sorcery)).
printed("March of Progress",color(u)).
printed("March of Progress",keyword("overload")).
printed("March of Progress",ability(("March of Progress",1))).
ability(("March of Progress",1),spell).
targeted(("March of Progress",1)).
target(("March of Progress",1),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("March of Progress",1),1,future,might(anything)).

card("March of Reckless Joy").
legal("March of Reckless Joy").
mana_value("March of Reckless Joy",1).
cost_symbol("March of Reckless Joy",1,r).
identity("March of Reckless Joy",r).
printed("March of Reckless Joy",type(instant)).
printed("March of Reckless Joy",color(r)).
printed("March of Reckless Joy",ability(("March of Reckless Joy",1))).
ability(("March of Reckless Joy",1),spell).
instruction(("March of Reckless Joy",1),1,game,might(cards)).
x_symbols("March of Reckless Joy",1).

card("March of Souls").
legal("March of Souls").
mana_value("March of Souls",5).
cost_symbol("March of Souls",1,w).
identity("March of Souls",w).
printed("March of Souls",type(sorcery)).
printed("March of Souls",color(w)).
printed("March of Souls",ability(("March of Souls",1))).
ability(("March of Souls",1),spell).
instruction(("March of Souls",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("March of Souls",1),2,game,might(newcomers)).

card("March of Swirling Mist").
legal("March of Swirling Mist").
mana_value("March of Swirling Mist",1).
cost_symbol("March of Swirling Mist",1,u).
identity("March of Swirling Mist",u).
printed("March of Swirling Mist",type(instant)).
printed("March of Swirling Mist",color(u)).
printed("March of Swirling Mist",ability(("March of Swirling Mist",1))).
ability(("March of Swirling Mist",1),spell).
targeted(("March of Swirling Mist",1)).
target(("March of Swirling Mist",1),1,0,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("March of Swirling Mist",1),1,slot(1),might(presence)).
instruction(("March of Swirling Mist",1),1,game,might(cards)).
x_symbols("March of Swirling Mist",1).

card("March of the Canonized").
legal("March of the Canonized").
mana_value("March of the Canonized",2).
cost_symbol("March of the Canonized",1,w).
cost_symbol("March of the Canonized",2,w).
identity("March of the Canonized",w).
printed("March of the Canonized",type(enchantment)).
printed("March of the Canonized",color(w)).
printed("March of the Canonized",ability(("March of the Canonized",1))).
ability(("March of the Canonized",1),triggered).
triggers(("March of the Canonized",1),enters(filter(self,anything))).
instruction(("March of the Canonized",1),1,game,might(newcomers)).
printed("March of the Canonized",ability(("March of the Canonized",2))).
ability(("March of the Canonized",2),triggered).
may_trigger(("March of the Canonized",2),turn_begins(you)).
triggers_if(("March of the Canonized",2),at_least(sum(total(symbols(or(w,b)),filter(battlefield(you),anything)),devotion_bonus),7)).
instruction(("March of the Canonized",2),1,game,might(newcomers)).
x_symbols("March of the Canonized",1).

card("March of the Drowned").
legal("March of the Drowned").
mana_value("March of the Drowned",1).
cost_symbol("March of the Drowned",1,b).
identity("March of the Drowned",b).
printed("March of the Drowned",type(sorcery)).
printed("March of the Drowned",color(b)).
printed("March of the Drowned",ability(("March of the Drowned",1))).
ability(("March of the Drowned",1),spell).
targeted(("March of the Drowned",1)).
target(("March of the Drowned",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("March of the Drowned",1),1,0,many,card(filter(graveyard(you),subtype(creature,"Pirate")))).
target_limit(("March of the Drowned",1),1,uncounted).
instruction(("March of the Drowned",1),1,slot(1),might(presence)).
instruction(("March of the Drowned",1),1,game,might(cards)).

card("March of the Machines").
legal("March of the Machines").
mana_value("March of the Machines",4).
cost_symbol("March of the Machines",1,u).
identity("March of the Machines",u).
printed("March of the Machines",type(enchantment)).
printed("March of the Machines",color(u)).
printed("March of the Machines",ability(("March of the Machines",1))).
ability(("March of the Machines",1),static).
continuous(("March of the Machines",1),1,filter(battlefield(everyone),both(non(type(creature)),type(artifact))),always).
change(("March of the Machines",1),1,add(type(artifact))).
change(("March of the Machines",1),1,add(type(creature))).
change(("March of the Machines",1),1,set_size(own_mana_value,own_mana_value)).

card("March of the Multitudes").
legal("March of the Multitudes").
mana_value("March of the Multitudes",3).
cost_symbol("March of the Multitudes",1,g).
cost_symbol("March of the Multitudes",2,w).
cost_symbol("March of the Multitudes",3,w).
identity("March of the Multitudes",w).
identity("March of the Multitudes",g).
printed("March of the Multitudes",type(instant)).
printed("March of the Multitudes",color(w)).
printed("March of the Multitudes",color(g)).
printed("March of the Multitudes",keyword("convoke")).
printed("March of the Multitudes",ability(("March of the Multitudes",1))).
ability(("March of the Multitudes",1),spell).
instruction(("March of the Multitudes",1),1,game,might(newcomers)).
x_symbols("March of the Multitudes",1).

card("March of the Returned").
legal("March of the Returned").
mana_value("March of the Returned",4).
cost_symbol("March of the Returned",1,b).
identity("March of the Returned",b).
printed("March of the Returned",type(sorcery)).
printed("March of the Returned",color(b)).
printed("March of the Returned",ability(("March of the Returned",1))).
ability(("March of the Returned",1),spell).
targeted(("March of the Returned",1)).
target(("March of the Returned",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("March of the Returned",1),1,slot(1),might(presence)).
instruction(("March of the Returned",1),1,game,might(cards)).

card("March of the World Ooze").
legal("March of the World Ooze").
mana_value("March of the World Ooze",6).
cost_symbol("March of the World Ooze",1,g).
cost_symbol("March of the World Ooze",2,g).
cost_symbol("March of the World Ooze",3,g).
identity("March of the World Ooze",g).
printed("March of the World Ooze",type(enchantment)).
printed("March of the World Ooze",color(g)).
printed("March of the World Ooze",ability(("March of the World Ooze",1))).
ability(("March of the World Ooze",1),static).
continuous(("March of the World Ooze",1),1,filter(battlefield(you),type(creature)),always).
change(("March of the World Ooze",1),1,set_size(6,6)).
change(("March of the World Ooze",1),1,add(subtype(creature,"Ooze"))).
governs(("March of the World Ooze",1),unread(shrinking),all,always).
printed("March of the World Ooze",ability(("March of the World Ooze",2))).
ability(("March of the World Ooze",2),triggered).
triggers(("March of the World Ooze",2),cast(opponents,filter(self,anything))).
triggers_if(("March of the World Ooze",2),unknown).
instruction(("March of the World Ooze",2),1,game,might(newcomers)).

card("March of Wretched Sorrow").
legal("March of Wretched Sorrow").
mana_value("March of Wretched Sorrow",1).
cost_symbol("March of Wretched Sorrow",1,b).
identity("March of Wretched Sorrow",b).
printed("March of Wretched Sorrow",type(instant)).
printed("March of Wretched Sorrow",color(b)).
printed("March of Wretched Sorrow",ability(("March of Wretched Sorrow",1))).
ability(("March of Wretched Sorrow",1),spell).
targeted(("March of Wretched Sorrow",1)).
target(("March of Wretched Sorrow",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("March of Wretched Sorrow",1),1,slot(1),damage(x)).
instruction(("March of Wretched Sorrow",1),2,players(you),gain_life(x)).
x_symbols("March of Wretched Sorrow",1).

card("March Toward Perfection").
mana_value("March Toward Perfection",1).
cost_symbol("March Toward Perfection",1,b).
identity("March Toward Perfection",b).
printed("March Toward Perfection",type(sorcery)).
printed("March Toward Perfection",color(b)).
printed("March Toward Perfection",ability(("March Toward Perfection",1))).
ability(("March Toward Perfection",1),spell).
instruction(("March Toward Perfection",1),1,future,might(anything)).

card("Marchesa, Dealer of Death").
legal("Marchesa, Dealer of Death").
printed_size("Marchesa, Dealer of Death",3,4).
mana_value("Marchesa, Dealer of Death",3).
cost_symbol("Marchesa, Dealer of Death",1,u).
cost_symbol("Marchesa, Dealer of Death",2,b).
cost_symbol("Marchesa, Dealer of Death",3,r).
identity("Marchesa, Dealer of Death",u).
identity("Marchesa, Dealer of Death",b).
identity("Marchesa, Dealer of Death",r).
printed("Marchesa, Dealer of Death",supertype(legendary)).
printed("Marchesa, Dealer of Death",type(creature)).
printed("Marchesa, Dealer of Death",subtype(creature,"Human")).
printed("Marchesa, Dealer of Death",subtype(creature,"Rogue")).
printed("Marchesa, Dealer of Death",color(u)).
printed("Marchesa, Dealer of Death",color(b)).
printed("Marchesa, Dealer of Death",color(r)).
printed("Marchesa, Dealer of Death",ability(("Marchesa, Dealer of Death",1))).
ability(("Marchesa, Dealer of Death",1),triggered).
may_trigger(("Marchesa, Dealer of Death",1),targeted).
instruction(("Marchesa, Dealer of Death",1),1,game,might(cards)).

card("Marchesa, Resolute Monarch").
legal("Marchesa, Resolute Monarch").
printed_size("Marchesa, Resolute Monarch",3,6).
mana_value("Marchesa, Resolute Monarch",6).
costless("Marchesa, Resolute Monarch").
identity("Marchesa, Resolute Monarch",b).
printed("Marchesa, Resolute Monarch",supertype(legendary)).
printed("Marchesa, Resolute Monarch",type(creature)).
printed("Marchesa, Resolute Monarch",subtype(creature,"Human")).
printed("Marchesa, Resolute Monarch",subtype(creature,"Noble")).
printed("Marchesa, Resolute Monarch",color(b)).
printed("Marchesa, Resolute Monarch",keyword("menace")).
printed("Marchesa, Resolute Monarch",keyword("deathtouch")).
printed("Marchesa, Resolute Monarch",ability(("Marchesa, Resolute Monarch",1))).
ability(("Marchesa, Resolute Monarch",1),triggered).
targeted(("Marchesa, Resolute Monarch",1)).
printed("Marchesa, Resolute Monarch",ability(("Marchesa, Resolute Monarch",2))).
ability(("Marchesa, Resolute Monarch",2),triggered).
may_trigger(("Marchesa, Resolute Monarch",2),turn_begins(you)).
triggers_if(("Marchesa, Resolute Monarch",2),unknown).
instruction(("Marchesa, Resolute Monarch",2),1,game,draw).
instruction(("Marchesa, Resolute Monarch",2),2,players(you),lose_life(1)).
face_of("Marchesa, Resolute Monarch","Invasion of Fiora // Marchesa, Resolute Monarch",2).

card("Marchesa, the Black Rose").
legal("Marchesa, the Black Rose").
printed_size("Marchesa, the Black Rose",3,3).
mana_value("Marchesa, the Black Rose",4).
cost_symbol("Marchesa, the Black Rose",1,u).
cost_symbol("Marchesa, the Black Rose",2,b).
cost_symbol("Marchesa, the Black Rose",3,r).
identity("Marchesa, the Black Rose",u).
identity("Marchesa, the Black Rose",b).
identity("Marchesa, the Black Rose",r).
printed("Marchesa, the Black Rose",supertype(legendary)).
printed("Marchesa, the Black Rose",type(creature)).
printed("Marchesa, the Black Rose",subtype(creature,"Human")).
printed("Marchesa, the Black Rose",subtype(creature,"Wizard")).
printed("Marchesa, the Black Rose",color(u)).
printed("Marchesa, the Black Rose",color(b)).
printed("Marchesa, the Black Rose",color(r)).
printed("Marchesa, the Black Rose",keyword("dethrone")).
printed("Marchesa, the Black Rose",ability(("Marchesa, the Black Rose",1))).
ability(("Marchesa, the Black Rose",1),static).
continuous(("Marchesa, the Black Rose",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Marchesa, the Black Rose",1),1,add(keyword("dethrone"))).
printed("Marchesa, the Black Rose",ability(("Marchesa, the Black Rose",2))).
ability(("Marchesa, the Black Rose",2),triggered).
triggers(("Marchesa, the Black Rose",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Marchesa, the Black Rose",2),1,future,might(anything)).

card("Marchesa's Decree").
legal("Marchesa's Decree").
mana_value("Marchesa's Decree",4).
cost_symbol("Marchesa's Decree",1,b).
identity("Marchesa's Decree",b).
printed("Marchesa's Decree",type(enchantment)).
printed("Marchesa's Decree",color(b)).
printed("Marchesa's Decree",ability(("Marchesa's Decree",1))).
ability(("Marchesa's Decree",1),triggered).
triggers(("Marchesa's Decree",1),enters(filter(self,anything))).
instruction(("Marchesa's Decree",1),1,game,might(life)).
printed("Marchesa's Decree",ability(("Marchesa's Decree",2))).
ability(("Marchesa's Decree",2),triggered).

card("Marchesa's Emissary").
legal("Marchesa's Emissary").
printed_size("Marchesa's Emissary",2,2).
mana_value("Marchesa's Emissary",4).
cost_symbol("Marchesa's Emissary",1,u).
identity("Marchesa's Emissary",u).
printed("Marchesa's Emissary",type(creature)).
printed("Marchesa's Emissary",subtype(creature,"Human")).
printed("Marchesa's Emissary",subtype(creature,"Rogue")).
printed("Marchesa's Emissary",color(u)).
printed("Marchesa's Emissary",keyword("hexproof")).
printed("Marchesa's Emissary",keyword("dethrone")).

card("Marchesa's Infiltrator").
legal("Marchesa's Infiltrator").
printed_size("Marchesa's Infiltrator",1,1).
mana_value("Marchesa's Infiltrator",3).
cost_symbol("Marchesa's Infiltrator",1,u).
identity("Marchesa's Infiltrator",u).
printed("Marchesa's Infiltrator",type(creature)).
printed("Marchesa's Infiltrator",subtype(creature,"Human")).
printed("Marchesa's Infiltrator",subtype(creature,"Rogue")).
printed("Marchesa's Infiltrator",color(u)).
printed("Marchesa's Infiltrator",keyword("dethrone")).
printed("Marchesa's Infiltrator",ability(("Marchesa's Infiltrator",1))).
ability(("Marchesa's Infiltrator",1),triggered).

card("Marchesa's Smuggler").
legal("Marchesa's Smuggler").
printed_size("Marchesa's Smuggler",1,1).
mana_value("Marchesa's Smuggler",2).
cost_symbol("Marchesa's Smuggler",1,u).
cost_symbol("Marchesa's Smuggler",2,r).
identity("Marchesa's Smuggler",u).
identity("Marchesa's Smuggler",r).
printed("Marchesa's Smuggler",type(creature)).
printed("Marchesa's Smuggler",subtype(creature,"Human")).
printed("Marchesa's Smuggler",subtype(creature,"Rogue")).
printed("Marchesa's Smuggler",color(u)).
printed("Marchesa's Smuggler",color(r)).
printed("Marchesa's Smuggler",keyword("dethrone")).
printed("Marchesa's Smuggler",ability(("Marchesa's Smuggler",1))).
ability(("Marchesa's Smuggler",1),activated).
targeted(("Marchesa's Smuggler",1)).
lasting(("Marchesa's Smuggler",1)).
continuous(("Marchesa's Smuggler",1),1,filter(target,anything),always).
change(("Marchesa's Smuggler",1),1,add(keyword("haste"))).
target(("Marchesa's Smuggler",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Marchesa's Smuggler",1),1,slot(1),might(brief(traits))).

card("Marchesa's Surprise Party").
printed("Marchesa's Surprise Party",type(conspiracy)).
printed("Marchesa's Surprise Party",subtype(conspiracy,"Secret")).
printed("Marchesa's Surprise Party",subtype(conspiracy,"Mission")).
printed("Marchesa's Surprise Party",ability(("Marchesa's Surprise Party",1))).
ability(("Marchesa's Surprise Party",1),static).
printed("Marchesa's Surprise Party",ability(("Marchesa's Surprise Party",2))).
ability(("Marchesa's Surprise Party",2),static).

card("Marching Duodrone").
legal("Marching Duodrone").
printed_size("Marching Duodrone",2,2).
mana_value("Marching Duodrone",2).
printed("Marching Duodrone",type(artifact)).
printed("Marching Duodrone",type(creature)).
printed("Marching Duodrone",subtype(creature,"Construct")).
printed("Marching Duodrone",ability(("Marching Duodrone",1))).
ability(("Marching Duodrone",1),triggered).

card("Marcus, Mutant Mayor").
legal("Marcus, Mutant Mayor").
printed_size("Marcus, Mutant Mayor",4,4).
mana_value("Marcus, Mutant Mayor",5).
cost_symbol("Marcus, Mutant Mayor",1,g).
cost_symbol("Marcus, Mutant Mayor",2,u).
identity("Marcus, Mutant Mayor",u).
identity("Marcus, Mutant Mayor",g).
printed("Marcus, Mutant Mayor",supertype(legendary)).
printed("Marcus, Mutant Mayor",type(creature)).
printed("Marcus, Mutant Mayor",subtype(creature,"Mutant")).
printed("Marcus, Mutant Mayor",subtype(creature,"Advisor")).
printed("Marcus, Mutant Mayor",color(u)).
printed("Marcus, Mutant Mayor",color(g)).
printed("Marcus, Mutant Mayor",keyword("vigilance")).
printed("Marcus, Mutant Mayor",keyword("trample")).
printed("Marcus, Mutant Mayor",ability(("Marcus, Mutant Mayor",1))).
ability(("Marcus, Mutant Mayor",1),triggered).

card("Mardu Ascendancy").
legal("Mardu Ascendancy").
mana_value("Mardu Ascendancy",3).
cost_symbol("Mardu Ascendancy",1,r).
cost_symbol("Mardu Ascendancy",2,w).
cost_symbol("Mardu Ascendancy",3,b).
identity("Mardu Ascendancy",w).
identity("Mardu Ascendancy",b).
identity("Mardu Ascendancy",r).
printed("Mardu Ascendancy",type(enchantment)).
printed("Mardu Ascendancy",color(w)).
printed("Mardu Ascendancy",color(b)).
printed("Mardu Ascendancy",color(r)).
printed("Mardu Ascendancy",ability(("Mardu Ascendancy",1))).
ability(("Mardu Ascendancy",1),triggered).
printed("Mardu Ascendancy",ability(("Mardu Ascendancy",2))).
ability(("Mardu Ascendancy",2),activated).
lasting(("Mardu Ascendancy",2)).
continuous(("Mardu Ascendancy",2),1,filter(battlefield(you),type(creature)),always).
change(("Mardu Ascendancy",2),1,boost(0,3)).
cost(("Mardu Ascendancy",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mardu Ascendancy",2),1,each(filter(battlefield(you),type(creature))),boost(0,3)).

card("Mardu Banner").
legal("Mardu Banner").
mana_value("Mardu Banner",3).
identity("Mardu Banner",w).
identity("Mardu Banner",b).
identity("Mardu Banner",r).
printed("Mardu Banner",type(artifact)).
printed("Mardu Banner",ability(("Mardu Banner",1))).
ability(("Mardu Banner",1),activated).
tap_cost(("Mardu Banner",1)).
adds(("Mardu Banner",1),mana(or(or(r,w),b),1)).
instruction(("Mardu Banner",1),1,game,might(mana)).
printed("Mardu Banner",ability(("Mardu Banner",2))).
ability(("Mardu Banner",2),activated).
tap_cost(("Mardu Banner",2)).
cost(("Mardu Banner",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mardu Banner",2),1,game,draw).

card("Mardu Blazebringer").
legal("Mardu Blazebringer").
printed_size("Mardu Blazebringer",4,4).
mana_value("Mardu Blazebringer",3).
cost_symbol("Mardu Blazebringer",1,r).
identity("Mardu Blazebringer",r).
printed("Mardu Blazebringer",type(creature)).
printed("Mardu Blazebringer",subtype(creature,"Ogre")).
printed("Mardu Blazebringer",subtype(creature,"Warrior")).
printed("Mardu Blazebringer",color(r)).
printed("Mardu Blazebringer",ability(("Mardu Blazebringer",1))).
ability(("Mardu Blazebringer",1),triggered).

card("Mardu Charm").
legal("Mardu Charm").
mana_value("Mardu Charm",3).
cost_symbol("Mardu Charm",1,r).
cost_symbol("Mardu Charm",2,w).
cost_symbol("Mardu Charm",3,b).
identity("Mardu Charm",w).
identity("Mardu Charm",b).
identity("Mardu Charm",r).
printed("Mardu Charm",type(instant)).
printed("Mardu Charm",color(w)).
printed("Mardu Charm",color(b)).
printed("Mardu Charm",color(r)).
printed("Mardu Charm",ability(("Mardu Charm",1))).
ability(("Mardu Charm",1),spell).
targeted(("Mardu Charm",1)).
lasting(("Mardu Charm",1)).
continuous(("Mardu Charm",1),1,filter(target,anything),always).
change(("Mardu Charm",1),1,add(keyword("first strike"))).
mode_target(("Mardu Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Mardu Charm",1),2,player(opponents)).
target(("Mardu Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Mardu Charm",1),1,0,1,player(opponents)).
target_limit(("Mardu Charm",1),1,modal).
instruction(("Mardu Charm",1),1,slot(1),might(damage)).
instruction(("Mardu Charm",1),1,game,might(life)).
instruction(("Mardu Charm",1),1,game,might(newcomers)).
instruction(("Mardu Charm",1),1,slot(1),might(brief(traits))).
instruction(("Mardu Charm",1),1,self,might(brief(traits))).
instruction(("Mardu Charm",1),1,game,might(cards)).

card("Mardu Devotee").
legal("Mardu Devotee").
printed_size("Mardu Devotee",1,2).
mana_value("Mardu Devotee",1).
cost_symbol("Mardu Devotee",1,w).
identity("Mardu Devotee",w).
identity("Mardu Devotee",b).
identity("Mardu Devotee",r).
printed("Mardu Devotee",type(creature)).
printed("Mardu Devotee",subtype(creature,"Human")).
printed("Mardu Devotee",subtype(creature,"Scout")).
printed("Mardu Devotee",color(w)).
printed("Mardu Devotee",ability(("Mardu Devotee",1))).
ability(("Mardu Devotee",1),triggered).
triggers(("Mardu Devotee",1),enters(filter(self,anything))).
printed("Mardu Devotee",ability(("Mardu Devotee",2))).
ability(("Mardu Devotee",2),activated).
adds(("Mardu Devotee",2),mana(or(or(r,w),b),1)).
restriction(("Mardu Devotee",2),each_turn(1)).
instruction(("Mardu Devotee",2),1,game,might(mana)).

card("Mardu Hateblade").
legal("Mardu Hateblade").
printed_size("Mardu Hateblade",1,1).
mana_value("Mardu Hateblade",1).
cost_symbol("Mardu Hateblade",1,w).
identity("Mardu Hateblade",w).
identity("Mardu Hateblade",b).
printed("Mardu Hateblade",type(creature)).
printed("Mardu Hateblade",subtype(creature,"Human")).
printed("Mardu Hateblade",subtype(creature,"Warrior")).
printed("Mardu Hateblade",color(w)).
printed("Mardu Hateblade",ability(("Mardu Hateblade",1))).
ability(("Mardu Hateblade",1),activated).
lasting(("Mardu Hateblade",1)).
on_source(("Mardu Hateblade",1)).
continuous(("Mardu Hateblade",1),1,filter(target,anything),always).
change(("Mardu Hateblade",1),1,add(keyword("deathtouch"))).
instruction(("Mardu Hateblade",1),1,self,grant("deathtouch")).

card("Mardu Heart-Piercer").
legal("Mardu Heart-Piercer").
printed_size("Mardu Heart-Piercer",2,3).
mana_value("Mardu Heart-Piercer",4).
cost_symbol("Mardu Heart-Piercer",1,r).
identity("Mardu Heart-Piercer",r).
printed("Mardu Heart-Piercer",type(creature)).
printed("Mardu Heart-Piercer",subtype(creature,"Human")).
printed("Mardu Heart-Piercer",subtype(creature,"Archer")).
printed("Mardu Heart-Piercer",color(r)).
printed("Mardu Heart-Piercer",ability(("Mardu Heart-Piercer",1))).
ability(("Mardu Heart-Piercer",1),triggered).
targeted(("Mardu Heart-Piercer",1)).
triggers(("Mardu Heart-Piercer",1),enters(filter(self,anything))).
triggers_if(("Mardu Heart-Piercer",1),at_least(stat(you,"attackers"),1)).
target(("Mardu Heart-Piercer",1),1,1,1,any).
instruction(("Mardu Heart-Piercer",1),1,slot(1),damage(2)).

card("Mardu Hordechief").
legal("Mardu Hordechief").
printed_size("Mardu Hordechief",2,3).
mana_value("Mardu Hordechief",3).
cost_symbol("Mardu Hordechief",1,w).
identity("Mardu Hordechief",w).
printed("Mardu Hordechief",type(creature)).
printed("Mardu Hordechief",subtype(creature,"Human")).
printed("Mardu Hordechief",subtype(creature,"Warrior")).
printed("Mardu Hordechief",color(w)).
printed("Mardu Hordechief",ability(("Mardu Hordechief",1))).
ability(("Mardu Hordechief",1),triggered).
triggers(("Mardu Hordechief",1),enters(filter(self,anything))).
triggers_if(("Mardu Hordechief",1),at_least(stat(you,"attackers"),1)).
instruction(("Mardu Hordechief",1),1,game,might(newcomers)).

card("Mardu Monument").
legal("Mardu Monument").
mana_value("Mardu Monument",2).
identity("Mardu Monument",w).
identity("Mardu Monument",b).
identity("Mardu Monument",r).
printed("Mardu Monument",type(artifact)).
printed("Mardu Monument",ability(("Mardu Monument",1))).
ability(("Mardu Monument",1),triggered).
triggers(("Mardu Monument",1),enters(filter(self,anything))).
instruction(("Mardu Monument",1),1,game,might(cards)).
printed("Mardu Monument",ability(("Mardu Monument",2))).
ability(("Mardu Monument",2),activated).
tap_cost(("Mardu Monument",2)).
lasting(("Mardu Monument",2)).
continuous(("Mardu Monument",2),1,filter(target,anything),always).
change(("Mardu Monument",2),1,add(keyword("menace"))).
change(("Mardu Monument",2),1,add(keyword("haste"))).
cost(("Mardu Monument",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mardu Monument",2),1,game,might(newcomers)).
instruction(("Mardu Monument",2),1,self,might(brief(traits))).

card("Mardu Outrider").
legal("Mardu Outrider").
printed_size("Mardu Outrider",5,5).
mana_value("Mardu Outrider",3).
cost_symbol("Mardu Outrider",1,b).
cost_symbol("Mardu Outrider",2,b).
identity("Mardu Outrider",b).
printed("Mardu Outrider",type(creature)).
printed("Mardu Outrider",subtype(creature,"Orc")).
printed("Mardu Outrider",subtype(creature,"Warrior")).
printed("Mardu Outrider",color(b)).
printed("Mardu Outrider",ability(("Mardu Outrider",1))).
ability(("Mardu Outrider",1),static).
on_casting(("Mardu Outrider",1)).
cost(("Mardu Outrider",1),give(discard,1,filter(hand(you),anything))).

card("Mardu Roughrider").
legal("Mardu Roughrider").
printed_size("Mardu Roughrider",5,4).
mana_value("Mardu Roughrider",5).
cost_symbol("Mardu Roughrider",1,r).
cost_symbol("Mardu Roughrider",2,w).
cost_symbol("Mardu Roughrider",3,b).
identity("Mardu Roughrider",w).
identity("Mardu Roughrider",b).
identity("Mardu Roughrider",r).
printed("Mardu Roughrider",type(creature)).
printed("Mardu Roughrider",subtype(creature,"Orc")).
printed("Mardu Roughrider",subtype(creature,"Warrior")).
printed("Mardu Roughrider",color(w)).
printed("Mardu Roughrider",color(b)).
printed("Mardu Roughrider",color(r)).
printed("Mardu Roughrider",ability(("Mardu Roughrider",1))).
ability(("Mardu Roughrider",1),triggered).
targeted(("Mardu Roughrider",1)).

card("Mardu Runemark").
legal("Mardu Runemark").
mana_value("Mardu Runemark",3).
cost_symbol("Mardu Runemark",1,r).
identity("Mardu Runemark",r).
printed("Mardu Runemark",type(enchantment)).
printed("Mardu Runemark",subtype(enchantment,"Aura")).
printed("Mardu Runemark",color(r)).
printed("Mardu Runemark",keyword("enchant")).
printed("Mardu Runemark",ability(("Mardu Runemark",1))).
ability(("Mardu Runemark",1),static).
enchants(("Mardu Runemark",1)).
target(("Mardu Runemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mardu Runemark",ability(("Mardu Runemark",2))).
ability(("Mardu Runemark",2),static).
continuous(("Mardu Runemark",2),1,filter(attached,anything),always).
change(("Mardu Runemark",2),1,boost(2,2)).
printed("Mardu Runemark",ability(("Mardu Runemark",3))).
ability(("Mardu Runemark",3),static).
continuous(("Mardu Runemark",3),1,filter(attached,anything),either(exists(filter(battlefield(you),color(w))),exists(filter(battlefield(you),color(b))))).
change(("Mardu Runemark",3),1,add(keyword("first strike"))).

card("Mardu Scout").
legal("Mardu Scout").
printed_size("Mardu Scout",3,1).
mana_value("Mardu Scout",2).
cost_symbol("Mardu Scout",1,r).
cost_symbol("Mardu Scout",2,r).
identity("Mardu Scout",r).
printed("Mardu Scout",type(creature)).
printed("Mardu Scout",subtype(creature,"Goblin")).
printed("Mardu Scout",subtype(creature,"Scout")).
printed("Mardu Scout",color(r)).
printed("Mardu Scout",keyword("dash")).

card("Mardu Shadowspear").
legal("Mardu Shadowspear").
printed_size("Mardu Shadowspear",1,1).
mana_value("Mardu Shadowspear",1).
cost_symbol("Mardu Shadowspear",1,b).
identity("Mardu Shadowspear",b).
printed("Mardu Shadowspear",type(creature)).
printed("Mardu Shadowspear",subtype(creature,"Human")).
printed("Mardu Shadowspear",subtype(creature,"Warrior")).
printed("Mardu Shadowspear",color(b)).
printed("Mardu Shadowspear",keyword("dash")).
printed("Mardu Shadowspear",ability(("Mardu Shadowspear",1))).
ability(("Mardu Shadowspear",1),triggered).

card("Mardu Siegebreaker").
legal("Mardu Siegebreaker").
printed_size("Mardu Siegebreaker",4,4).
mana_value("Mardu Siegebreaker",4).
cost_symbol("Mardu Siegebreaker",1,r).
cost_symbol("Mardu Siegebreaker",2,w).
cost_symbol("Mardu Siegebreaker",3,b).
identity("Mardu Siegebreaker",w).
identity("Mardu Siegebreaker",b).
identity("Mardu Siegebreaker",r).
printed("Mardu Siegebreaker",type(creature)).
printed("Mardu Siegebreaker",subtype(creature,"Human")).
printed("Mardu Siegebreaker",subtype(creature,"Warrior")).
printed("Mardu Siegebreaker",color(w)).
printed("Mardu Siegebreaker",color(b)).
printed("Mardu Siegebreaker",color(r)).
printed("Mardu Siegebreaker",keyword("deathtouch")).
printed("Mardu Siegebreaker",keyword("haste")).
printed("Mardu Siegebreaker",ability(("Mardu Siegebreaker",1))).
ability(("Mardu Siegebreaker",1),triggered).
targeted(("Mardu Siegebreaker",1)).
triggers(("Mardu Siegebreaker",1),enters(filter(self,anything))).
target(("Mardu Siegebreaker",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Mardu Siegebreaker",1),1,not_source).
instruction(("Mardu Siegebreaker",1),1,slot(1),might(presence)).
instruction(("Mardu Siegebreaker",1),1,game,might(cards)).
printed("Mardu Siegebreaker",ability(("Mardu Siegebreaker",2))).
ability(("Mardu Siegebreaker",2),triggered).
returns_exiled("Mardu Siegebreaker").

card("Mardu Skullhunter").
legal("Mardu Skullhunter").
printed_size("Mardu Skullhunter",2,1).
mana_value("Mardu Skullhunter",2).
cost_symbol("Mardu Skullhunter",1,b).
identity("Mardu Skullhunter",b).
printed("Mardu Skullhunter",type(creature)).
printed("Mardu Skullhunter",subtype(creature,"Human")).
printed("Mardu Skullhunter",subtype(creature,"Warrior")).
printed("Mardu Skullhunter",color(b)).
printed("Mardu Skullhunter",ability(("Mardu Skullhunter",1))).
ability(("Mardu Skullhunter",1),static).
on_entering(("Mardu Skullhunter",1)).
instruction(("Mardu Skullhunter",1),1,self,tap).
printed("Mardu Skullhunter",ability(("Mardu Skullhunter",2))).
ability(("Mardu Skullhunter",2),triggered).
targeted(("Mardu Skullhunter",2)).
triggers(("Mardu Skullhunter",2),enters(filter(self,anything))).
triggers_if(("Mardu Skullhunter",2),at_least(stat(you,"attackers"),1)).
target(("Mardu Skullhunter",2),1,1,1,player(opponents)).
instruction(("Mardu Skullhunter",2),1,game,might(cards)).

card("Mardu Strike Leader").
legal("Mardu Strike Leader").
printed_size("Mardu Strike Leader",3,2).
mana_value("Mardu Strike Leader",3).
cost_symbol("Mardu Strike Leader",1,b).
identity("Mardu Strike Leader",b).
printed("Mardu Strike Leader",type(creature)).
printed("Mardu Strike Leader",subtype(creature,"Human")).
printed("Mardu Strike Leader",subtype(creature,"Warrior")).
printed("Mardu Strike Leader",color(b)).
printed("Mardu Strike Leader",keyword("dash")).
printed("Mardu Strike Leader",ability(("Mardu Strike Leader",1))).
ability(("Mardu Strike Leader",1),triggered).

card("Mardu Thunderkite").
printed_size("Mardu Thunderkite",2,4).
mana_value("Mardu Thunderkite",3).
cost_symbol("Mardu Thunderkite",1,r).
cost_symbol("Mardu Thunderkite",2,w).
cost_symbol("Mardu Thunderkite",3,b).
identity("Mardu Thunderkite",w).
identity("Mardu Thunderkite",b).
identity("Mardu Thunderkite",r).
printed("Mardu Thunderkite",type(creature)).
printed("Mardu Thunderkite",subtype(creature,"Dragon")).
printed("Mardu Thunderkite",color(w)).
printed("Mardu Thunderkite",color(b)).
printed("Mardu Thunderkite",color(r)).
printed("Mardu Thunderkite",keyword("flying")).
printed("Mardu Thunderkite",keyword("mobilize")).
printed("Mardu Thunderkite",ability(("Mardu Thunderkite",1))).
ability(("Mardu Thunderkite",1),triggered).
lasting(("Mardu Thunderkite",1)).
unmodelled(("Mardu Thunderkite",1),keyword("menace"),filter(battlefield(everyone),type(creature))).
unmodelled(("Mardu Thunderkite",1),keyword("lifelink"),filter(battlefield(everyone),type(creature))).
unmodelled(("Mardu Thunderkite",1),keyword("haste"),filter(battlefield(everyone),type(creature))).
triggers(("Mardu Thunderkite",1),enters(filter(self,anything))).
instruction(("Mardu Thunderkite",1),1,all,might(traits)).

card("Mardu Warshrieker").
legal("Mardu Warshrieker").
printed_size("Mardu Warshrieker",3,3).
mana_value("Mardu Warshrieker",4).
cost_symbol("Mardu Warshrieker",1,r).
identity("Mardu Warshrieker",w).
identity("Mardu Warshrieker",b).
identity("Mardu Warshrieker",r).
printed("Mardu Warshrieker",type(creature)).
printed("Mardu Warshrieker",subtype(creature,"Orc")).
printed("Mardu Warshrieker",subtype(creature,"Shaman")).
printed("Mardu Warshrieker",color(r)).
printed("Mardu Warshrieker",ability(("Mardu Warshrieker",1))).
ability(("Mardu Warshrieker",1),triggered).
adds(("Mardu Warshrieker",1),if(at_least(stat(you,"attackers"),1),plus(plus(mana(r,1),mana(w,1)),mana(b,1)),nothing)).
triggers(("Mardu Warshrieker",1),enters(filter(self,anything))).
triggers_if(("Mardu Warshrieker",1),at_least(stat(you,"attackers"),1)).
instruction(("Mardu Warshrieker",1),1,game,might(mana)).

card("Mardu Woe-Reaper").
legal("Mardu Woe-Reaper").
printed_size("Mardu Woe-Reaper",2,1).
mana_value("Mardu Woe-Reaper",1).
cost_symbol("Mardu Woe-Reaper",1,w).
identity("Mardu Woe-Reaper",w).
printed("Mardu Woe-Reaper",type(creature)).
printed("Mardu Woe-Reaper",subtype(creature,"Human")).
printed("Mardu Woe-Reaper",subtype(creature,"Warrior")).
printed("Mardu Woe-Reaper",color(w)).
printed("Mardu Woe-Reaper",ability(("Mardu Woe-Reaper",1))).
ability(("Mardu Woe-Reaper",1),triggered).
targeted(("Mardu Woe-Reaper",1)).
triggers(("Mardu Woe-Reaper",1),enters(filter(self,anything))).
triggers(("Mardu Woe-Reaper",1),enters(filter(except(battlefield(you),self),subtype(creature,"Warrior")))).
target(("Mardu Woe-Reaper",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Mardu Woe-Reaper",1),1,slot(1),might(presence)).
instruction(("Mardu Woe-Reaper",1),1,game,might(cards)).
instruction(("Mardu Woe-Reaper",1),1,game,might(life)).

card("Margle, Cousin of Yargle").
printed_size("Margle, Cousin of Yargle",5,2).
mana_value("Margle, Cousin of Yargle",5).
cost_symbol("Margle, Cousin of Yargle",1,g).
cost_symbol("Margle, Cousin of Yargle",2,w).
identity("Margle, Cousin of Yargle",w).
identity("Margle, Cousin of Yargle",g).
printed("Margle, Cousin of Yargle",supertype(legendary)).
printed("Margle, Cousin of Yargle",type(creature)).
printed("Margle, Cousin of Yargle",subtype(creature,"Frog")).
printed("Margle, Cousin of Yargle",subtype(creature,"Noble")).
printed("Margle, Cousin of Yargle",color(w)).
printed("Margle, Cousin of Yargle",color(g)).
printed("Margle, Cousin of Yargle",ability(("Margle, Cousin of Yargle",1))).
ability(("Margle, Cousin of Yargle",1),static).
continuous(("Margle, Cousin of Yargle",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Margle, Cousin of Yargle",1),1,clear(abilities)).
change(("Margle, Cousin of Yargle",1),1,boost(2,2)).
unmodelled(("Margle, Cousin of Yargle",1),abilities,filter(except(battlefield(you),self),type(creature))).

card("Marhault Elsdragon").
legal("Marhault Elsdragon").
printed_size("Marhault Elsdragon",4,6).
mana_value("Marhault Elsdragon",6).
cost_symbol("Marhault Elsdragon",1,r).
cost_symbol("Marhault Elsdragon",2,r).
cost_symbol("Marhault Elsdragon",3,g).
identity("Marhault Elsdragon",r).
identity("Marhault Elsdragon",g).
printed("Marhault Elsdragon",supertype(legendary)).
printed("Marhault Elsdragon",type(creature)).
printed("Marhault Elsdragon",subtype(creature,"Elf")).
printed("Marhault Elsdragon",subtype(creature,"Warrior")).
printed("Marhault Elsdragon",color(r)).
printed("Marhault Elsdragon",color(g)).
printed("Marhault Elsdragon",keyword("rampage")).

card("Mari, the Killing Quill").
legal("Mari, the Killing Quill").
printed_size("Mari, the Killing Quill",3,2).
mana_value("Mari, the Killing Quill",3).
cost_symbol("Mari, the Killing Quill",1,b).
cost_symbol("Mari, the Killing Quill",2,b).
identity("Mari, the Killing Quill",b).
printed("Mari, the Killing Quill",supertype(legendary)).
printed("Mari, the Killing Quill",type(creature)).
printed("Mari, the Killing Quill",subtype(creature,"Vampire")).
printed("Mari, the Killing Quill",subtype(creature,"Assassin")).
printed("Mari, the Killing Quill",color(b)).
printed("Mari, the Killing Quill",ability(("Mari, the Killing Quill",1))).
ability(("Mari, the Killing Quill",1),triggered).
triggers(("Mari, the Killing Quill",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Mari, the Killing Quill",1),1,all,might(counters)).
instruction(("Mari, the Killing Quill",1),1,all,might(presence)).
instruction(("Mari, the Killing Quill",1),1,game,might(cards)).
printed("Mari, the Killing Quill",ability(("Mari, the Killing Quill",2))).
ability(("Mari, the Killing Quill",2),static).
ability(("Mari, the Killing Quill",3),triggered).
continuous(("Mari, the Killing Quill",2),1,filter(battlefield(you),either(either(subtype(creature,"Assassin"),subtype(creature,"Mercenary")),subtype(creature,"Rogue"))),always).
change(("Mari, the Killing Quill",2),1,add(keyword("deathtouch"))).
change(("Mari, the Killing Quill",2),1,add(ability(("Mari, the Killing Quill",3)))).

card("Marina Vendrell").
legal("Marina Vendrell").
printed_size("Marina Vendrell",3,5).
mana_value("Marina Vendrell",5).
cost_symbol("Marina Vendrell",1,w).
cost_symbol("Marina Vendrell",2,u).
cost_symbol("Marina Vendrell",3,b).
cost_symbol("Marina Vendrell",4,r).
cost_symbol("Marina Vendrell",5,g).
identity("Marina Vendrell",w).
identity("Marina Vendrell",u).
identity("Marina Vendrell",b).
identity("Marina Vendrell",r).
identity("Marina Vendrell",g).
printed("Marina Vendrell",supertype(legendary)).
printed("Marina Vendrell",type(creature)).
printed("Marina Vendrell",subtype(creature,"Human")).
printed("Marina Vendrell",subtype(creature,"Warlock")).
printed("Marina Vendrell",color(w)).
printed("Marina Vendrell",color(u)).
printed("Marina Vendrell",color(b)).
printed("Marina Vendrell",color(r)).
printed("Marina Vendrell",color(g)).
printed("Marina Vendrell",ability(("Marina Vendrell",1))).
ability(("Marina Vendrell",1),triggered).
triggers(("Marina Vendrell",1),enters(filter(self,anything))).
instruction(("Marina Vendrell",1),1,game,might(cards)).
printed("Marina Vendrell",ability(("Marina Vendrell",2))).
ability(("Marina Vendrell",2),activated).
tap_cost(("Marina Vendrell",2)).
targeted(("Marina Vendrell",2)).
target(("Marina Vendrell",2),1,1,1,permanent(filter(battlefield(you),subtype(enchantment,"Room")))).
instruction(("Marina Vendrell",2),1,future,might(anything)).

card("Marina Vendrell's Grimoire").
legal("Marina Vendrell's Grimoire").
mana_value("Marina Vendrell's Grimoire",6).
cost_symbol("Marina Vendrell's Grimoire",1,u).
identity("Marina Vendrell's Grimoire",u).
printed("Marina Vendrell's Grimoire",supertype(legendary)).
printed("Marina Vendrell's Grimoire",type(artifact)).
printed("Marina Vendrell's Grimoire",subtype(artifact,"Book")).
printed("Marina Vendrell's Grimoire",color(u)).
printed("Marina Vendrell's Grimoire",ability(("Marina Vendrell's Grimoire",1))).
ability(("Marina Vendrell's Grimoire",1),triggered).
triggers(("Marina Vendrell's Grimoire",1),enters(filter(self,anything))).
triggers_if(("Marina Vendrell's Grimoire",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Marina Vendrell's Grimoire",1),1,game,draw).
printed("Marina Vendrell's Grimoire",ability(("Marina Vendrell's Grimoire",2))).
ability(("Marina Vendrell's Grimoire",2),static).
printed("Marina Vendrell's Grimoire",ability(("Marina Vendrell's Grimoire",3))).
ability(("Marina Vendrell's Grimoire",3),triggered).
may_trigger(("Marina Vendrell's Grimoire",3),life).
instruction(("Marina Vendrell's Grimoire",3),1,game,might(cards)).
printed("Marina Vendrell's Grimoire",ability(("Marina Vendrell's Grimoire",4))).
ability(("Marina Vendrell's Grimoire",4),triggered).
may_trigger(("Marina Vendrell's Grimoire",4),life).
instruction(("Marina Vendrell's Grimoire",4),1,game,might(cards)).
instruction(("Marina Vendrell's Grimoire",4),2,game,might(rules)).
guard(("Marina Vendrell's Grimoire",4),2,only_if(non(exists(filter(hand(you),anything))))).

card("Marionette Apprentice").
legal("Marionette Apprentice").
printed_size("Marionette Apprentice",1,2).
mana_value("Marionette Apprentice",2).
cost_symbol("Marionette Apprentice",1,b).
identity("Marionette Apprentice",b).
printed("Marionette Apprentice",type(creature)).
printed("Marionette Apprentice",subtype(creature,"Human")).
printed("Marionette Apprentice",subtype(creature,"Artificer")).
printed("Marionette Apprentice",color(b)).
printed("Marionette Apprentice",keyword("fabricate")).
printed("Marionette Apprentice",ability(("Marionette Apprentice",1))).
ability(("Marionette Apprentice",1),triggered).
triggers(("Marionette Apprentice",1),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Marionette Apprentice",1),1,players(opponents),lose_life(1)).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Marionette Master").
legal("Marionette Master").
printed_size("Marionette Master",1,3).
mana_value("Marionette Master",6).
cost_symbol("Marionette Master",1,b).
cost_symbol("Marionette Master",2,b).
identity("Marionette Master",b).
printed("Marionette Master",type(creature)).
printed("Marionette Master",subtype(creature,"Human")).
printed("Marionette Master",subtype(creature,"Artificer")).
printed("Marionette Master",color(b)).
printed("Marionette Master",keyword("fabricate")).
printed("Marionette Master",ability(("Marionette Master",1))).
ability(("Marionette Master",1),triggered).
targeted(("Marionette Master",1)).
triggers(("Marionette Master",1),dies(filter(battlefield(you),type(artifact)))).
target(("Marionette Master",1),1,1,1,player(opponents)).
instruction(("Marionette Master",1),1,game,might(life)).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Mariposa Military Base").
legal("Mariposa Military Base").
printed("Mariposa Military Base",type(land)).
printed("Mariposa Military Base",ability(("Mariposa Military Base",1))).
ability(("Mariposa Military Base",1),static).
on_entering(("Mariposa Military Base",1)).
instruction(("Mariposa Military Base",1),1,self,might(tapped)).
instruction(("Mariposa Military Base",1),2,self,might(counters)).
guard(("Mariposa Military Base",1),2,only_if(unknown)).
printed("Mariposa Military Base",ability(("Mariposa Military Base",2))).
ability(("Mariposa Military Base",2),activated).
tap_cost(("Mariposa Military Base",2)).
adds(("Mariposa Military Base",2),mana(c,1)).
instruction(("Mariposa Military Base",2),1,game,might(mana)).
printed("Mariposa Military Base",ability(("Mariposa Military Base",3))).
ability(("Mariposa Military Base",3),activated).
tap_cost(("Mariposa Military Base",3)).
instruction(("Mariposa Military Base",3),1,game,draw).

card("Marisi, Breaker of the Coil").
legal("Marisi, Breaker of the Coil").
printed_size("Marisi, Breaker of the Coil",5,4).
mana_value("Marisi, Breaker of the Coil",4).
cost_symbol("Marisi, Breaker of the Coil",1,r).
cost_symbol("Marisi, Breaker of the Coil",2,g).
cost_symbol("Marisi, Breaker of the Coil",3,w).
identity("Marisi, Breaker of the Coil",w).
identity("Marisi, Breaker of the Coil",r).
identity("Marisi, Breaker of the Coil",g).
printed("Marisi, Breaker of the Coil",supertype(legendary)).
printed("Marisi, Breaker of the Coil",type(creature)).
printed("Marisi, Breaker of the Coil",subtype(creature,"Cat")).
printed("Marisi, Breaker of the Coil",subtype(creature,"Warrior")).
printed("Marisi, Breaker of the Coil",color(w)).
printed("Marisi, Breaker of the Coil",color(r)).
printed("Marisi, Breaker of the Coil",color(g)).
printed("Marisi, Breaker of the Coil",ability(("Marisi, Breaker of the Coil",1))).
ability(("Marisi, Breaker of the Coil",1),static).
governs(("Marisi, Breaker of the Coil",1),unread(casting),all,always).
printed("Marisi, Breaker of the Coil",ability(("Marisi, Breaker of the Coil",2))).
ability(("Marisi, Breaker of the Coil",2),triggered).

card("Marisi's Twinclaws").
legal("Marisi's Twinclaws").
printed_size("Marisi's Twinclaws",2,4).
mana_value("Marisi's Twinclaws",4).
cost_symbol("Marisi's Twinclaws",1,r).
cost_symbol("Marisi's Twinclaws",1,w).
cost_symbol("Marisi's Twinclaws",2,g).
identity("Marisi's Twinclaws",w).
identity("Marisi's Twinclaws",r).
identity("Marisi's Twinclaws",g).
printed("Marisi's Twinclaws",type(creature)).
printed("Marisi's Twinclaws",subtype(creature,"Cat")).
printed("Marisi's Twinclaws",subtype(creature,"Warrior")).
printed("Marisi's Twinclaws",color(w)).
printed("Marisi's Twinclaws",color(r)).
printed("Marisi's Twinclaws",color(g)).
printed("Marisi's Twinclaws",keyword("double strike")).

card("Marit Lage").
token_card("Marit Lage").
printed_size("Marit Lage",20,20).
printed("Marit Lage",supertype(legendary)).
printed("Marit Lage",type(creature)).
printed("Marit Lage",subtype(creature,"Avatar")).
printed("Marit Lage",color(b)).
printed("Marit Lage",keyword("flying")).
printed("Marit Lage",keyword("indestructible")).

card("Marit Lage's Slumber").
legal("Marit Lage's Slumber").
mana_value("Marit Lage's Slumber",2).
cost_symbol("Marit Lage's Slumber",1,u).
identity("Marit Lage's Slumber",u).
printed("Marit Lage's Slumber",supertype(legendary)).
printed("Marit Lage's Slumber",supertype(snow)).
printed("Marit Lage's Slumber",type(enchantment)).
printed("Marit Lage's Slumber",color(u)).
printed("Marit Lage's Slumber",ability(("Marit Lage's Slumber",1))).
ability(("Marit Lage's Slumber",1),triggered).
triggers(("Marit Lage's Slumber",1),enters(filter(self,anything))).
triggers(("Marit Lage's Slumber",1),enters(filter(except(battlefield(you),self),supertype(snow)))).
printed("Marit Lage's Slumber",ability(("Marit Lage's Slumber",2))).
ability(("Marit Lage's Slumber",2),triggered).
may_trigger(("Marit Lage's Slumber",2),turn_begins(you)).
triggers_if(("Marit Lage's Slumber",2),at_least(count(filter(battlefield(you),supertype(snow))),10)).
instruction(("Marit Lage's Slumber",2),1,self,move(sacrifice)).
instruction(("Marit Lage's Slumber",2),2,game,might(newcomers)).

card("Maritime Guard").
legal("Maritime Guard").
printed_size("Maritime Guard",1,3).
mana_value("Maritime Guard",2).
cost_symbol("Maritime Guard",1,u).
identity("Maritime Guard",u).
printed("Maritime Guard",type(creature)).
printed("Maritime Guard",subtype(creature,"Merfolk")).
printed("Maritime Guard",subtype(creature,"Soldier")).
printed("Maritime Guard",color(u)).

card("Marjhan").
legal("Marjhan").
printed_size("Marjhan",8,8).
mana_value("Marjhan",7).
cost_symbol("Marjhan",1,u).
cost_symbol("Marjhan",2,u).
identity("Marjhan",u).
printed("Marjhan",type(creature)).
printed("Marjhan",subtype(creature,"Serpent")).
printed("Marjhan",color(u)).
printed("Marjhan",ability(("Marjhan",1))).
ability(("Marjhan",1),static).
governs(("Marjhan",1),stays_tapped,filter(self,anything),always).
printed("Marjhan",ability(("Marjhan",2))).
ability(("Marjhan",2),activated).
cost(("Marjhan",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Marjhan",2),only_if(your_turn)).
instruction(("Marjhan",2),1,self,untap).
printed("Marjhan",ability(("Marjhan",3))).
ability(("Marjhan",3),static).
printed("Marjhan",ability(("Marjhan",4))).
ability(("Marjhan",4),activated).
targeted(("Marjhan",4)).
lasting(("Marjhan",4)).
on_source(("Marjhan",4)).
continuous(("Marjhan",4),1,filter(target,anything),always).
change(("Marjhan",4),1,boost(-1,0)).
target(("Marjhan",4),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Marjhan",4),1,slot(1),might(damage)).
instruction(("Marjhan",4),1,self,might(damage)).
instruction(("Marjhan",4),1,game,might(life)).
instruction(("Marjhan",4),1,slot(1),might(brief(size))).
instruction(("Marjhan",4),1,self,might(brief(size))).
instruction(("Marjhan",4),1,slot(1),might(presence)).
instruction(("Marjhan",4),1,self,might(presence)).
printed("Marjhan",ability(("Marjhan",5))).
ability(("Marjhan",5),triggered).
may_trigger(("Marjhan",5),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Marjhan",5),1,self,move(sacrifice)).

card("Mark for Death").
legal("Mark for Death").
mana_value("Mark for Death",4).
cost_symbol("Mark for Death",1,r).
identity("Mark for Death",r).
printed("Mark for Death",type(sorcery)).
printed("Mark for Death",color(r)).
printed("Mark for Death",ability(("Mark for Death",1))).
ability(("Mark for Death",1),spell).
targeted(("Mark for Death",1)).
target(("Mark for Death",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mark for Death",1),1,slot(1),untap).

card("Mark of Asylum").
legal("Mark of Asylum").
mana_value("Mark of Asylum",2).
cost_symbol("Mark of Asylum",1,w).
identity("Mark of Asylum",w).
printed("Mark of Asylum",type(enchantment)).
printed("Mark of Asylum",color(w)).
printed("Mark of Asylum",ability(("Mark of Asylum",1))).
ability(("Mark of Asylum",1),static).
governs(("Mark of Asylum",1),unread(damage),all,always).

card("Mark of Eviction").
legal("Mark of Eviction").
mana_value("Mark of Eviction",1).
cost_symbol("Mark of Eviction",1,u).
identity("Mark of Eviction",u).
printed("Mark of Eviction",type(enchantment)).
printed("Mark of Eviction",subtype(enchantment,"Aura")).
printed("Mark of Eviction",color(u)).
printed("Mark of Eviction",keyword("enchant")).
printed("Mark of Eviction",ability(("Mark of Eviction",1))).
ability(("Mark of Eviction",1),static).
enchants(("Mark of Eviction",1)).
target(("Mark of Eviction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of Eviction",ability(("Mark of Eviction",2))).
ability(("Mark of Eviction",2),triggered).
may_trigger(("Mark of Eviction",2),turn_begins(you)).
instruction(("Mark of Eviction",2),1,all,might(presence)).
instruction(("Mark of Eviction",2),1,game,might(cards)).

card("Mark of Fury").
legal("Mark of Fury").
mana_value("Mark of Fury",1).
cost_symbol("Mark of Fury",1,r).
identity("Mark of Fury",r).
printed("Mark of Fury",type(enchantment)).
printed("Mark of Fury",subtype(enchantment,"Aura")).
printed("Mark of Fury",color(r)).
printed("Mark of Fury",keyword("enchant")).
printed("Mark of Fury",ability(("Mark of Fury",1))).
ability(("Mark of Fury",1),static).
enchants(("Mark of Fury",1)).
target(("Mark of Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of Fury",ability(("Mark of Fury",2))).
ability(("Mark of Fury",2),static).
continuous(("Mark of Fury",2),1,filter(attached,anything),always).
change(("Mark of Fury",2),1,add(keyword("haste"))).
printed("Mark of Fury",ability(("Mark of Fury",3))).
ability(("Mark of Fury",3),triggered).
may_trigger(("Mark of Fury",3),turn_ends(everyone)).
instruction(("Mark of Fury",3),1,self,move(bounce)).

card("Mark of Mutiny").
legal("Mark of Mutiny").
mana_value("Mark of Mutiny",3).
cost_symbol("Mark of Mutiny",1,r).
identity("Mark of Mutiny",r).
printed("Mark of Mutiny",type(sorcery)).
printed("Mark of Mutiny",color(r)).
printed("Mark of Mutiny",ability(("Mark of Mutiny",1))).
ability(("Mark of Mutiny",1),spell).
targeted(("Mark of Mutiny",1)).
lasting(("Mark of Mutiny",1)).
continuous(("Mark of Mutiny",1),1,filter(target,anything),always).
change(("Mark of Mutiny",1),1,take_control).
change(("Mark of Mutiny",1),1,add(keyword("haste"))).
target(("Mark of Mutiny",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mark of Mutiny",1),1,slot(1),seize(turn)).
instruction(("Mark of Mutiny",1),2,slot(1),put("+1/+1",1)).
instruction(("Mark of Mutiny",1),3,slot(1),untap).
instruction(("Mark of Mutiny",1),4,slot(1),grant("haste")).

card("Mark of Sakiko").
legal("Mark of Sakiko").
mana_value("Mark of Sakiko",2).
cost_symbol("Mark of Sakiko",1,g).
identity("Mark of Sakiko",g).
printed("Mark of Sakiko",type(enchantment)).
printed("Mark of Sakiko",subtype(enchantment,"Aura")).
printed("Mark of Sakiko",color(g)).
printed("Mark of Sakiko",keyword("enchant")).
printed("Mark of Sakiko",ability(("Mark of Sakiko",1))).
ability(("Mark of Sakiko",1),static).
enchants(("Mark of Sakiko",1)).
target(("Mark of Sakiko",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of Sakiko",ability(("Mark of Sakiko",2))).
ability(("Mark of Sakiko",2),static).
ability(("Mark of Sakiko",3),triggered).
adds(("Mark of Sakiko",3),mana(g,event_amount)).
continuous(("Mark of Sakiko",2),1,filter(attached,anything),always).
change(("Mark of Sakiko",2),1,add(ability(("Mark of Sakiko",3)))).

card("Mark of the Oni").
legal("Mark of the Oni").
mana_value("Mark of the Oni",3).
cost_symbol("Mark of the Oni",1,b).
identity("Mark of the Oni",b).
printed("Mark of the Oni",type(enchantment)).
printed("Mark of the Oni",subtype(enchantment,"Aura")).
printed("Mark of the Oni",color(b)).
printed("Mark of the Oni",keyword("enchant")).
printed("Mark of the Oni",ability(("Mark of the Oni",1))).
ability(("Mark of the Oni",1),static).
enchants(("Mark of the Oni",1)).
target(("Mark of the Oni",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of the Oni",ability(("Mark of the Oni",2))).
ability(("Mark of the Oni",2),static).
continuous(("Mark of the Oni",2),1,filter(attached,anything),always).
change(("Mark of the Oni",2),1,take_control).
printed("Mark of the Oni",ability(("Mark of the Oni",3))).
ability(("Mark of the Oni",3),triggered).
may_trigger(("Mark of the Oni",3),turn_ends(everyone)).
triggers_if(("Mark of the Oni",3),non(exists(filter(battlefield(you),subtype(creature,"Demon"))))).
instruction(("Mark of the Oni",3),1,self,move(sacrifice)).

card("Mark of the Rani").
token_card("Mark of the Rani").
printed("Mark of the Rani",type(enchantment)).
printed("Mark of the Rani",subtype(enchantment,"Aura")).
printed("Mark of the Rani",color(r)).
printed("Mark of the Rani",keyword("enchant")).
printed("Mark of the Rani",ability(("Mark of the Rani",1))).
ability(("Mark of the Rani",1),static).
enchants(("Mark of the Rani",1)).
target(("Mark of the Rani",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of the Rani",ability(("Mark of the Rani",2))).
ability(("Mark of the Rani",2),static).
continuous(("Mark of the Rani",2),1,filter(attached,anything),always).
change(("Mark of the Rani",2),1,boost(2,2)).

card("Mark of the Vampire").
legal("Mark of the Vampire").
mana_value("Mark of the Vampire",4).
cost_symbol("Mark of the Vampire",1,b).
identity("Mark of the Vampire",b).
printed("Mark of the Vampire",type(enchantment)).
printed("Mark of the Vampire",subtype(enchantment,"Aura")).
printed("Mark of the Vampire",color(b)).
printed("Mark of the Vampire",keyword("enchant")).
printed("Mark of the Vampire",ability(("Mark of the Vampire",1))).
ability(("Mark of the Vampire",1),static).
enchants(("Mark of the Vampire",1)).
target(("Mark of the Vampire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mark of the Vampire",ability(("Mark of the Vampire",2))).
ability(("Mark of the Vampire",2),static).
continuous(("Mark of the Vampire",2),1,filter(attached,anything),always).
change(("Mark of the Vampire",2),1,boost(2,2)).
change(("Mark of the Vampire",2),1,add(keyword("lifelink"))).

card("Mark Ritual").
mana_value("Mark Ritual",2).
cost_symbol("Mark Ritual",1,b).
identity("Mark Ritual",b).
printed("Mark Ritual",type(instant)).
printed("Mark Ritual",color(b)).
printed("Mark Ritual",ability(("Mark Ritual",1))).
ability(("Mark Ritual",1),spell).
unmodelled(("Mark Ritual",1),mana,filter(self,anything)).
instruction(("Mark Ritual",1),1,future,might(anything)).

card("Marked by Honor").
legal("Marked by Honor").
mana_value("Marked by Honor",4).
cost_symbol("Marked by Honor",1,w).
identity("Marked by Honor",w).
printed("Marked by Honor",type(enchantment)).
printed("Marked by Honor",subtype(enchantment,"Aura")).
printed("Marked by Honor",color(w)).
printed("Marked by Honor",keyword("enchant")).
printed("Marked by Honor",ability(("Marked by Honor",1))).
ability(("Marked by Honor",1),static).
enchants(("Marked by Honor",1)).
target(("Marked by Honor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Marked by Honor",ability(("Marked by Honor",2))).
ability(("Marked by Honor",2),static).
continuous(("Marked by Honor",2),1,filter(attached,anything),always).
change(("Marked by Honor",2),1,boost(2,2)).
change(("Marked by Honor",2),1,add(keyword("vigilance"))).

card("Marker Beetles").
legal("Marker Beetles").
printed_size("Marker Beetles",2,3).
mana_value("Marker Beetles",3).
cost_symbol("Marker Beetles",1,g).
cost_symbol("Marker Beetles",2,g).
identity("Marker Beetles",g).
printed("Marker Beetles",type(creature)).
printed("Marker Beetles",subtype(creature,"Insect")).
printed("Marker Beetles",color(g)).
printed("Marker Beetles",ability(("Marker Beetles",1))).
ability(("Marker Beetles",1),triggered).
targeted(("Marker Beetles",1)).
lasting(("Marker Beetles",1)).
continuous(("Marker Beetles",1),1,filter(target,anything),always).
change(("Marker Beetles",1),1,boost(1,1)).
triggers(("Marker Beetles",1),dies(filter(self,anything))).
target(("Marker Beetles",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Marker Beetles",1),1,slot(1),boost(1,1)).
printed("Marker Beetles",ability(("Marker Beetles",2))).
ability(("Marker Beetles",2),activated).
cost(("Marker Beetles",2),give(sacrifice,1,filter(self,anything))).
instruction(("Marker Beetles",2),1,game,draw).

card("Market").
legal("Market").
mana_value("Market",3).
cost_symbol("Market",1,u).
identity("Market",w).
identity("Market",u).
printed("Market",type(sorcery)).
printed("Market",color(u)).
printed("Market",keyword("aftermath")).
printed("Market",ability(("Market",1))).
ability(("Market",1),spell).
instruction(("Market",1),1,game,draw).
instruction(("Market",1),2,game,might(cards)).
face_of("Market","Farm // Market",2).

card("Market Festival").
legal("Market Festival").
mana_value("Market Festival",4).
cost_symbol("Market Festival",1,g).
identity("Market Festival",g).
printed("Market Festival",type(enchantment)).
printed("Market Festival",subtype(enchantment,"Aura")).
printed("Market Festival",color(g)).
printed("Market Festival",keyword("enchant")).
printed("Market Festival",ability(("Market Festival",1))).
ability(("Market Festival",1),static).
enchants(("Market Festival",1)).
target(("Market Festival",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Market Festival",ability(("Market Festival",2))).
ability(("Market Festival",2),triggered).
adds(("Market Festival",2),combination(any_color,2)).
tap_trigger(("Market Festival",2),filter(attached,anything),always,tapped).
may_trigger(("Market Festival",2),mana).
instruction(("Market Festival",2),1,game,might(mana)).
receiver(("Market Festival",2),tapper).
unread_trigger(("Market Festival",2),filter(battlefield(everyone),anything),mana).

card("Market Gnome").
legal("Market Gnome").
printed_size("Market Gnome",0,3).
mana_value("Market Gnome",1).
cost_symbol("Market Gnome",1,w).
identity("Market Gnome",w).
printed("Market Gnome",type(artifact)).
printed("Market Gnome",type(creature)).
printed("Market Gnome",subtype(creature,"Gnome")).
printed("Market Gnome",color(w)).
printed("Market Gnome",ability(("Market Gnome",1))).
ability(("Market Gnome",1),triggered).
triggers(("Market Gnome",1),dies(filter(self,anything))).
instruction(("Market Gnome",1),1,players(you),gain_life(1)).
instruction(("Market Gnome",1),2,game,draw).
printed("Market Gnome",ability(("Market Gnome",2))).
ability(("Market Gnome",2),triggered).
may_trigger(("Market Gnome",2),leaves(filter(self,anything))).
instruction(("Market Gnome",2),1,players(you),gain_life(1)).
instruction(("Market Gnome",2),2,game,draw).

card("Marketback Walker").
legal("Marketback Walker").
printed_size("Marketback Walker",0,0).
printed("Marketback Walker",type(artifact)).
printed("Marketback Walker",type(creature)).
printed("Marketback Walker",subtype(creature,"Construct")).
printed("Marketback Walker",ability(("Marketback Walker",1))).
ability(("Marketback Walker",1),static).
on_entering(("Marketback Walker",1)).
instruction(("Marketback Walker",1),1,self,put("+1/+1",x)).
printed("Marketback Walker",ability(("Marketback Walker",2))).
ability(("Marketback Walker",2),activated).
instruction(("Marketback Walker",2),1,self,put("+1/+1",1)).
printed("Marketback Walker",ability(("Marketback Walker",3))).
ability(("Marketback Walker",3),triggered).
triggers(("Marketback Walker",3),dies(filter(self,anything))).
instruction(("Marketback Walker",3),1,game,might(cards)).
x_symbols("Marketback Walker",2).
frail("Marketback Walker").

card("Marketwatch Phantom").
legal("Marketwatch Phantom").
printed_size("Marketwatch Phantom",2,2).
mana_value("Marketwatch Phantom",2).
cost_symbol("Marketwatch Phantom",1,w).
identity("Marketwatch Phantom",w).
printed("Marketwatch Phantom",type(creature)).
printed("Marketwatch Phantom",subtype(creature,"Spirit")).
printed("Marketwatch Phantom",subtype(creature,"Detective")).
printed("Marketwatch Phantom",color(w)).
printed("Marketwatch Phantom",ability(("Marketwatch Phantom",1))).
ability(("Marketwatch Phantom",1),triggered).
lasting(("Marketwatch Phantom",1)).
on_source(("Marketwatch Phantom",1)).
continuous(("Marketwatch Phantom",1),1,filter(target,anything),always).
change(("Marketwatch Phantom",1),1,add(keyword("flying"))).
triggers(("Marketwatch Phantom",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Marketwatch Phantom",1),1,self,grant("flying")).

card("Markov Baron").
legal("Markov Baron").
printed_size("Markov Baron",2,2).
mana_value("Markov Baron",3).
cost_symbol("Markov Baron",1,b).
identity("Markov Baron",b).
printed("Markov Baron",type(creature)).
printed("Markov Baron",subtype(creature,"Vampire")).
printed("Markov Baron",subtype(creature,"Noble")).
printed("Markov Baron",color(b)).
printed("Markov Baron",keyword("convoke")).
printed("Markov Baron",keyword("lifelink")).
printed("Markov Baron",keyword("madness")).
printed("Markov Baron",ability(("Markov Baron",1))).
ability(("Markov Baron",1),static).
continuous(("Markov Baron",1),1,filter(except(battlefield(you),self),subtype(creature,"Vampire")),always).
change(("Markov Baron",1),1,boost(1,1)).

card("Markov Blademaster").
legal("Markov Blademaster").
printed_size("Markov Blademaster",1,1).
mana_value("Markov Blademaster",3).
cost_symbol("Markov Blademaster",1,r).
cost_symbol("Markov Blademaster",2,r).
identity("Markov Blademaster",r).
printed("Markov Blademaster",type(creature)).
printed("Markov Blademaster",subtype(creature,"Vampire")).
printed("Markov Blademaster",subtype(creature,"Warrior")).
printed("Markov Blademaster",color(r)).
printed("Markov Blademaster",keyword("double strike")).
printed("Markov Blademaster",ability(("Markov Blademaster",1))).
ability(("Markov Blademaster",1),triggered).

card("Markov Crusader").
legal("Markov Crusader").
printed_size("Markov Crusader",4,3).
mana_value("Markov Crusader",5).
cost_symbol("Markov Crusader",1,b).
identity("Markov Crusader",b).
printed("Markov Crusader",type(creature)).
printed("Markov Crusader",subtype(creature,"Vampire")).
printed("Markov Crusader",subtype(creature,"Knight")).
printed("Markov Crusader",color(b)).
printed("Markov Crusader",keyword("lifelink")).
printed("Markov Crusader",ability(("Markov Crusader",1))).
ability(("Markov Crusader",1),static).
continuous(("Markov Crusader",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Vampire")))).
change(("Markov Crusader",1),1,add(keyword("haste"))).

card("Markov Dreadknight").
legal("Markov Dreadknight").
printed_size("Markov Dreadknight",3,3).
mana_value("Markov Dreadknight",5).
cost_symbol("Markov Dreadknight",1,b).
cost_symbol("Markov Dreadknight",2,b).
identity("Markov Dreadknight",b).
printed("Markov Dreadknight",type(creature)).
printed("Markov Dreadknight",subtype(creature,"Vampire")).
printed("Markov Dreadknight",subtype(creature,"Knight")).
printed("Markov Dreadknight",color(b)).
printed("Markov Dreadknight",keyword("flying")).
printed("Markov Dreadknight",ability(("Markov Dreadknight",1))).
ability(("Markov Dreadknight",1),activated).
cost(("Markov Dreadknight",1),give(discard,1,filter(hand(you),anything))).
instruction(("Markov Dreadknight",1),1,self,put("+1/+1",2)).

card("Markov Enforcer").
legal("Markov Enforcer").
printed_size("Markov Enforcer",6,6).
mana_value("Markov Enforcer",6).
cost_symbol("Markov Enforcer",1,r).
cost_symbol("Markov Enforcer",2,r).
identity("Markov Enforcer",r).
printed("Markov Enforcer",type(creature)).
printed("Markov Enforcer",subtype(creature,"Vampire")).
printed("Markov Enforcer",subtype(creature,"Soldier")).
printed("Markov Enforcer",color(r)).
printed("Markov Enforcer",ability(("Markov Enforcer",1))).
ability(("Markov Enforcer",1),triggered).
targeted(("Markov Enforcer",1)).
triggers(("Markov Enforcer",1),enters(filter(self,anything))).
triggers(("Markov Enforcer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Vampire")))).
target(("Markov Enforcer",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Markov Enforcer",1),1,slot(1),might(presence)).
instruction(("Markov Enforcer",1),1,self,might(presence)).
instruction(("Markov Enforcer",1),1,game,might(cards)).
printed("Markov Enforcer",ability(("Markov Enforcer",2))).
ability(("Markov Enforcer",2),triggered).
may_trigger(("Markov Enforcer",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Markov Enforcer",2),damage).
instruction(("Markov Enforcer",2),1,game,might(newcomers)).

card("Markov Patrician").
legal("Markov Patrician").
printed_size("Markov Patrician",3,1).
mana_value("Markov Patrician",3).
cost_symbol("Markov Patrician",1,b).
identity("Markov Patrician",b).
printed("Markov Patrician",type(creature)).
printed("Markov Patrician",subtype(creature,"Vampire")).
printed("Markov Patrician",color(b)).
printed("Markov Patrician",keyword("lifelink")).

card("Markov Purifier").
legal("Markov Purifier").
printed_size("Markov Purifier",2,3).
mana_value("Markov Purifier",3).
cost_symbol("Markov Purifier",1,w).
cost_symbol("Markov Purifier",2,b).
identity("Markov Purifier",w).
identity("Markov Purifier",b).
printed("Markov Purifier",type(creature)).
printed("Markov Purifier",subtype(creature,"Vampire")).
printed("Markov Purifier",subtype(creature,"Cleric")).
printed("Markov Purifier",color(w)).
printed("Markov Purifier",color(b)).
printed("Markov Purifier",keyword("lifelink")).
printed("Markov Purifier",ability(("Markov Purifier",1))).
ability(("Markov Purifier",1),triggered).
may_trigger(("Markov Purifier",1),turn_ends(you)).
triggers_if(("Markov Purifier",1),at_least(stat(you,"life_gained"),1)).
instruction(("Markov Purifier",1),1,game,might(cards)).

card("Markov Retribution").
legal("Markov Retribution").
mana_value("Markov Retribution",3).
cost_symbol("Markov Retribution",1,r).
identity("Markov Retribution",r).
printed("Markov Retribution",type(sorcery)).
printed("Markov Retribution",color(r)).
printed("Markov Retribution",ability(("Markov Retribution",1))).
ability(("Markov Retribution",1),spell).
targeted(("Markov Retribution",1)).
lasting(("Markov Retribution",1)).
continuous(("Markov Retribution",1),1,filter(battlefield(you),type(creature)),always).
change(("Markov Retribution",1),1,boost(1,0)).
target(("Markov Retribution",1),1,0,many,permanent(filter(battlefield(you),subtype(creature,"Vampire")))).
target(("Markov Retribution",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Markov Retribution",1),1,uncounted).
instruction(("Markov Retribution",1),1,all,might(brief(size))).
instruction(("Markov Retribution",1),1,slot(1),might(damage)).
instruction(("Markov Retribution",1),1,game,might(life)).

card("Markov Waltzer").
legal("Markov Waltzer").
printed_size("Markov Waltzer",1,3).
mana_value("Markov Waltzer",4).
cost_symbol("Markov Waltzer",1,r).
cost_symbol("Markov Waltzer",2,w).
identity("Markov Waltzer",w).
identity("Markov Waltzer",r).
printed("Markov Waltzer",type(creature)).
printed("Markov Waltzer",subtype(creature,"Vampire")).
printed("Markov Waltzer",color(w)).
printed("Markov Waltzer",color(r)).
printed("Markov Waltzer",keyword("flying")).
printed("Markov Waltzer",keyword("haste")).
printed("Markov Waltzer",ability(("Markov Waltzer",1))).
ability(("Markov Waltzer",1),triggered).
targeted(("Markov Waltzer",1)).
lasting(("Markov Waltzer",1)).
continuous(("Markov Waltzer",1),1,filter(target,anything),always).
change(("Markov Waltzer",1),1,boost(1,0)).
may_trigger(("Markov Waltzer",1),turn_ends(you)).
target(("Markov Waltzer",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Markov Waltzer",1),1,slot(1),boost(1,0)).

card("Markov Warlord").
legal("Markov Warlord").
printed_size("Markov Warlord",4,4).
mana_value("Markov Warlord",6).
cost_symbol("Markov Warlord",1,r).
identity("Markov Warlord",r).
printed("Markov Warlord",type(creature)).
printed("Markov Warlord",subtype(creature,"Vampire")).
printed("Markov Warlord",subtype(creature,"Warrior")).
printed("Markov Warlord",color(r)).
printed("Markov Warlord",keyword("haste")).
printed("Markov Warlord",ability(("Markov Warlord",1))).
ability(("Markov Warlord",1),triggered).
targeted(("Markov Warlord",1)).
triggers(("Markov Warlord",1),enters(filter(self,anything))).
target(("Markov Warlord",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).

card("Markov's Servant").
legal("Markov's Servant").
printed_size("Markov's Servant",4,4).
mana_value("Markov's Servant",3).
costless("Markov's Servant").
identity("Markov's Servant",b).
printed("Markov's Servant",type(creature)).
printed("Markov's Servant",subtype(creature,"Vampire")).
printed("Markov's Servant",color(b)).
face_of("Markov's Servant","Chosen of Markov // Markov's Servant",2).

card("Marneus Calgar").
legal("Marneus Calgar").
printed_size("Marneus Calgar",3,5).
mana_value("Marneus Calgar",5).
cost_symbol("Marneus Calgar",1,w).
cost_symbol("Marneus Calgar",2,u).
cost_symbol("Marneus Calgar",3,b).
identity("Marneus Calgar",w).
identity("Marneus Calgar",u).
identity("Marneus Calgar",b).
printed("Marneus Calgar",supertype(legendary)).
printed("Marneus Calgar",type(creature)).
printed("Marneus Calgar",subtype(creature,"Astartes")).
printed("Marneus Calgar",subtype(creature,"Warrior")).
printed("Marneus Calgar",color(w)).
printed("Marneus Calgar",color(u)).
printed("Marneus Calgar",color(b)).
printed("Marneus Calgar",keyword("double strike")).
printed("Marneus Calgar",ability(("Marneus Calgar",1))).
ability(("Marneus Calgar",1),triggered).
may_trigger(("Marneus Calgar",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Marneus Calgar",1),1,game,draw).
printed("Marneus Calgar",ability(("Marneus Calgar",2))).
ability(("Marneus Calgar",2),activated).
instruction(("Marneus Calgar",2),1,game,might(newcomers)).

card("Maro").
legal("Maro").
printed_size("Maro",0,0).
mana_value("Maro",4).
cost_symbol("Maro",1,g).
cost_symbol("Maro",2,g).
identity("Maro",g).
printed("Maro",type(creature)).
printed("Maro",subtype(creature,"Elemental")).
printed("Maro",color(g)).
printed("Maro",ability(("Maro",1))).
ability(("Maro",1),static).
continuous(("Maro",1),1,filter(self,anything),always).
change(("Maro",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
frail("Maro").

card("Maro Avatar").
printed("Maro Avatar",type(vanguard)).
printed("Maro Avatar",ability(("Maro Avatar",1))).
ability(("Maro Avatar",1),activated).
targeted(("Maro Avatar",1)).
lasting(("Maro Avatar",1)).
unmodelled(("Maro Avatar",1),size,filter(target,anything)).
cost(("Maro Avatar",1),give(tap,1,filter(battlefield(you),type(creature)))).
cost(("Maro Avatar",1),give(discard,1,filter(hand(you),anything))).
target(("Maro Avatar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Maro Avatar",1),1,slot(1),might(brief(size))).

card("Maro's Gone Nuts").
mana_value("Maro's Gone Nuts",2).
cost_symbol("Maro's Gone Nuts",1,g).
cost_symbol("Maro's Gone Nuts",2,g).
identity("Maro's Gone Nuts",g).
printed("Maro's Gone Nuts",type(enchantment)).
printed("Maro's Gone Nuts",color(g)).
printed("Maro's Gone Nuts",ability(("Maro's Gone Nuts",1))).
ability(("Maro's Gone Nuts",1),static).

card("Marrow Bats").
legal("Marrow Bats").
printed_size("Marrow Bats",4,1).
mana_value("Marrow Bats",5).
cost_symbol("Marrow Bats",1,b).
identity("Marrow Bats",b).
printed("Marrow Bats",type(creature)).
printed("Marrow Bats",subtype(creature,"Bat")).
printed("Marrow Bats",subtype(creature,"Skeleton")).
printed("Marrow Bats",color(b)).
printed("Marrow Bats",keyword("flying")).
printed("Marrow Bats",ability(("Marrow Bats",1))).
ability(("Marrow Bats",1),activated).
cost(("Marrow Bats",1),pay("life",4)).
instruction(("Marrow Bats",1),1,self,might(shield)).

card("Marrow Chomper").
legal("Marrow Chomper").
printed_size("Marrow Chomper",3,3).
mana_value("Marrow Chomper",5).
cost_symbol("Marrow Chomper",1,b).
cost_symbol("Marrow Chomper",2,g).
identity("Marrow Chomper",b).
identity("Marrow Chomper",g).
printed("Marrow Chomper",type(creature)).
printed("Marrow Chomper",subtype(creature,"Zombie")).
printed("Marrow Chomper",subtype(creature,"Lizard")).
printed("Marrow Chomper",color(b)).
printed("Marrow Chomper",color(g)).
printed("Marrow Chomper",keyword("devour")).
printed("Marrow Chomper",ability(("Marrow Chomper",1))).
ability(("Marrow Chomper",1),triggered).
triggers(("Marrow Chomper",1),enters(filter(self,anything))).
instruction(("Marrow Chomper",1),1,game,might(life)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Marrow-Gnawer").
legal("Marrow-Gnawer").
printed_size("Marrow-Gnawer",2,3).
mana_value("Marrow-Gnawer",5).
cost_symbol("Marrow-Gnawer",1,b).
cost_symbol("Marrow-Gnawer",2,b).
identity("Marrow-Gnawer",b).
printed("Marrow-Gnawer",supertype(legendary)).
printed("Marrow-Gnawer",type(creature)).
printed("Marrow-Gnawer",subtype(creature,"Rat")).
printed("Marrow-Gnawer",subtype(creature,"Rogue")).
printed("Marrow-Gnawer",color(b)).
printed("Marrow-Gnawer",ability(("Marrow-Gnawer",1))).
ability(("Marrow-Gnawer",1),static).
continuous(("Marrow-Gnawer",1),1,filter(battlefield(everyone),subtype(creature,"Rat")),always).
change(("Marrow-Gnawer",1),1,add(keyword("fear"))).
printed("Marrow-Gnawer",ability(("Marrow-Gnawer",2))).
ability(("Marrow-Gnawer",2),activated).
tap_cost(("Marrow-Gnawer",2)).
cost(("Marrow-Gnawer",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Rat")))).
instruction(("Marrow-Gnawer",2),1,game,might(newcomers)).

card("Marrow Shards").
legal("Marrow Shards").
mana_value("Marrow Shards",1).
cost_symbol("Marrow Shards",1,w).
identity("Marrow Shards",w).
printed("Marrow Shards",type(instant)).
printed("Marrow Shards",color(w)).
printed("Marrow Shards",ability(("Marrow Shards",1))).
ability(("Marrow Shards",1),spell).
instruction(("Marrow Shards",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),damage(1)).

card("Marsh Boa").
legal("Marsh Boa").
printed_size("Marsh Boa",1,1).
mana_value("Marsh Boa",1).
cost_symbol("Marsh Boa",1,g).
identity("Marsh Boa",g).
printed("Marsh Boa",type(creature)).
printed("Marsh Boa",subtype(creature,"Snake")).
printed("Marsh Boa",color(g)).
printed("Marsh Boa",keyword("swampwalk")).

card("Marsh Casualties").
legal("Marsh Casualties").
mana_value("Marsh Casualties",2).
cost_symbol("Marsh Casualties",1,b).
cost_symbol("Marsh Casualties",2,b).
identity("Marsh Casualties",b).
printed("Marsh Casualties",type(sorcery)).
printed("Marsh Casualties",color(b)).
printed("Marsh Casualties",keyword("kicker")).
printed("Marsh Casualties",ability(("Marsh Casualties",1))).
ability(("Marsh Casualties",1),spell).
targeted(("Marsh Casualties",1)).
lasting(("Marsh Casualties",1)).
unmodelled(("Marsh Casualties",1),size,filter(battlefield(target_player),type(creature))).
target(("Marsh Casualties",1),1,1,1,unknown).
instruction(("Marsh Casualties",1),1,all,might(brief(size))).
instruction(("Marsh Casualties",1),1,all,might(presence)).
instruction(("Marsh Casualties",1),1,self,might(brief(size))).
instruction(("Marsh Casualties",1),1,self,might(presence)).

card("Marsh Crocodile").
legal("Marsh Crocodile").
printed_size("Marsh Crocodile",4,4).
mana_value("Marsh Crocodile",4).
cost_symbol("Marsh Crocodile",1,u).
cost_symbol("Marsh Crocodile",2,b).
identity("Marsh Crocodile",u).
identity("Marsh Crocodile",b).
printed("Marsh Crocodile",type(creature)).
printed("Marsh Crocodile",subtype(creature,"Crocodile")).
printed("Marsh Crocodile",color(u)).
printed("Marsh Crocodile",color(b)).
printed("Marsh Crocodile",ability(("Marsh Crocodile",1))).
ability(("Marsh Crocodile",1),triggered).
triggers(("Marsh Crocodile",1),enters(filter(self,anything))).
instruction(("Marsh Crocodile",1),1,all,might(presence)).
instruction(("Marsh Crocodile",1),1,game,might(cards)).
printed("Marsh Crocodile",ability(("Marsh Crocodile",2))).
ability(("Marsh Crocodile",2),triggered).
triggers(("Marsh Crocodile",2),enters(filter(self,anything))).
instruction(("Marsh Crocodile",2),1,game,might(cards)).

card("Marsh Flats").
legal("Marsh Flats").
printed("Marsh Flats",type(land)).
printed("Marsh Flats",ability(("Marsh Flats",1))).
ability(("Marsh Flats",1),activated).
tap_cost(("Marsh Flats",1)).
cost(("Marsh Flats",1),pay("life",1)).
cost(("Marsh Flats",1),give(sacrifice,1,filter(self,anything))).
instruction(("Marsh Flats",1),1,game,might(newcomers)).
instruction(("Marsh Flats",1),1,game,might(cards)).
instruction(("Marsh Flats",1),1,game,might(life)).
instruction(("Marsh Flats",1),1,all,might(counters)).

card("Marsh Flitter").
legal("Marsh Flitter").
printed_size("Marsh Flitter",1,1).
mana_value("Marsh Flitter",4).
cost_symbol("Marsh Flitter",1,b).
identity("Marsh Flitter",b).
printed("Marsh Flitter",type(creature)).
printed("Marsh Flitter",subtype(creature,"Faerie")).
printed("Marsh Flitter",subtype(creature,"Rogue")).
printed("Marsh Flitter",color(b)).
printed("Marsh Flitter",keyword("flying")).
printed("Marsh Flitter",ability(("Marsh Flitter",1))).
ability(("Marsh Flitter",1),triggered).
triggers(("Marsh Flitter",1),enters(filter(self,anything))).
instruction(("Marsh Flitter",1),1,game,might(newcomers)).
printed("Marsh Flitter",ability(("Marsh Flitter",2))).
ability(("Marsh Flitter",2),activated).
lasting(("Marsh Flitter",2)).
on_source(("Marsh Flitter",2)).
continuous(("Marsh Flitter",2),1,filter(target,anything),always).
change(("Marsh Flitter",2),1,set_size(3,3)).
cost(("Marsh Flitter",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Marsh Flitter",2),1,self,might(brief(size))).
instruction(("Marsh Flitter",2),1,self,might(presence)).
instruction(("Marsh Flitter",2),1,self,might(brief(traits))).

card("Marsh Gas").
legal("Marsh Gas").
mana_value("Marsh Gas",1).
cost_symbol("Marsh Gas",1,b).
identity("Marsh Gas",b).
printed("Marsh Gas",type(instant)).
printed("Marsh Gas",color(b)).
printed("Marsh Gas",ability(("Marsh Gas",1))).
ability(("Marsh Gas",1),spell).
lasting(("Marsh Gas",1)).
continuous(("Marsh Gas",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Marsh Gas",1),1,boost(-2,0)).
instruction(("Marsh Gas",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,0)).

card("Marsh Goblins").
legal("Marsh Goblins").
printed_size("Marsh Goblins",1,1).
mana_value("Marsh Goblins",2).
cost_symbol("Marsh Goblins",1,b).
cost_symbol("Marsh Goblins",2,r).
identity("Marsh Goblins",b).
identity("Marsh Goblins",r).
printed("Marsh Goblins",type(creature)).
printed("Marsh Goblins",subtype(creature,"Goblin")).
printed("Marsh Goblins",color(b)).
printed("Marsh Goblins",color(r)).
printed("Marsh Goblins",keyword("swampwalk")).

card("Marsh Hulk").
legal("Marsh Hulk").
printed_size("Marsh Hulk",4,6).
mana_value("Marsh Hulk",6).
cost_symbol("Marsh Hulk",1,b).
cost_symbol("Marsh Hulk",2,b).
identity("Marsh Hulk",b).
printed("Marsh Hulk",type(creature)).
printed("Marsh Hulk",subtype(creature,"Zombie")).
printed("Marsh Hulk",subtype(creature,"Ogre")).
printed("Marsh Hulk",color(b)).
printed("Marsh Hulk",keyword("megamorph")).

card("Marsh Lurker").
legal("Marsh Lurker").
printed_size("Marsh Lurker",3,2).
mana_value("Marsh Lurker",4).
cost_symbol("Marsh Lurker",1,b).
identity("Marsh Lurker",b).
printed("Marsh Lurker",type(creature)).
printed("Marsh Lurker",subtype(creature,"Beast")).
printed("Marsh Lurker",color(b)).
printed("Marsh Lurker",ability(("Marsh Lurker",1))).
ability(("Marsh Lurker",1),activated).
lasting(("Marsh Lurker",1)).
on_source(("Marsh Lurker",1)).
continuous(("Marsh Lurker",1),1,filter(target,anything),always).
change(("Marsh Lurker",1),1,add(keyword("fear"))).
cost(("Marsh Lurker",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
instruction(("Marsh Lurker",1),1,self,grant("fear")).

card("Marsh Threader").
legal("Marsh Threader").
printed_size("Marsh Threader",2,1).
mana_value("Marsh Threader",2).
cost_symbol("Marsh Threader",1,w).
identity("Marsh Threader",w).
printed("Marsh Threader",type(creature)).
printed("Marsh Threader",subtype(creature,"Kor")).
printed("Marsh Threader",subtype(creature,"Scout")).
printed("Marsh Threader",color(w)).
printed("Marsh Threader",keyword("swampwalk")).

card("Marsh Viper").
legal("Marsh Viper").
printed_size("Marsh Viper",1,2).
mana_value("Marsh Viper",4).
cost_symbol("Marsh Viper",1,g).
identity("Marsh Viper",g).
printed("Marsh Viper",type(creature)).
printed("Marsh Viper",subtype(creature,"Snake")).
printed("Marsh Viper",color(g)).
printed("Marsh Viper",ability(("Marsh Viper",1))).
ability(("Marsh Viper",1),triggered).
may_trigger(("Marsh Viper",1),damage).
instruction(("Marsh Viper",1),1,self,might(counters)).
instruction(("Marsh Viper",1),1,game,might(life)).

card("Marshal of the Lost").
legal("Marshal of the Lost").
printed_size("Marshal of the Lost",3,3).
mana_value("Marshal of the Lost",4).
cost_symbol("Marshal of the Lost",1,w).
cost_symbol("Marshal of the Lost",2,b).
identity("Marshal of the Lost",w).
identity("Marshal of the Lost",b).
printed("Marshal of the Lost",type(creature)).
printed("Marshal of the Lost",subtype(creature,"Orc")).
printed("Marshal of the Lost",subtype(creature,"Warrior")).
printed("Marshal of the Lost",color(w)).
printed("Marshal of the Lost",color(b)).
printed("Marshal of the Lost",keyword("deathtouch")).
printed("Marshal of the Lost",ability(("Marshal of the Lost",1))).
ability(("Marshal of the Lost",1),triggered).
targeted(("Marshal of the Lost",1)).
lasting(("Marshal of the Lost",1)).
unmodelled(("Marshal of the Lost",1),size,filter(target,anything)).

card("Marshal of Zhalfir").
legal("Marshal of Zhalfir").
printed_size("Marshal of Zhalfir",2,2).
mana_value("Marshal of Zhalfir",2).
cost_symbol("Marshal of Zhalfir",1,w).
cost_symbol("Marshal of Zhalfir",2,u).
identity("Marshal of Zhalfir",w).
identity("Marshal of Zhalfir",u).
printed("Marshal of Zhalfir",type(creature)).
printed("Marshal of Zhalfir",subtype(creature,"Human")).
printed("Marshal of Zhalfir",subtype(creature,"Knight")).
printed("Marshal of Zhalfir",color(w)).
printed("Marshal of Zhalfir",color(u)).
printed("Marshal of Zhalfir",ability(("Marshal of Zhalfir",1))).
ability(("Marshal of Zhalfir",1),static).
continuous(("Marshal of Zhalfir",1),1,filter(except(battlefield(you),self),subtype(creature,"Knight")),always).
change(("Marshal of Zhalfir",1),1,boost(1,1)).
printed("Marshal of Zhalfir",ability(("Marshal of Zhalfir",2))).
ability(("Marshal of Zhalfir",2),activated).
tap_cost(("Marshal of Zhalfir",2)).
targeted(("Marshal of Zhalfir",2)).
target(("Marshal of Zhalfir",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Marshal of Zhalfir",2),1,not_source).
instruction(("Marshal of Zhalfir",2),1,slot(1),tap).

card("Marshaling Cry").
legal("Marshaling Cry").
mana_value("Marshaling Cry",3).
cost_symbol("Marshaling Cry",1,w).
cost_symbol("Marshaling Cry",2,w).
identity("Marshaling Cry",w).
printed("Marshaling Cry",type(sorcery)).
printed("Marshaling Cry",color(w)).
printed("Marshaling Cry",keyword("cycling")).
printed("Marshaling Cry",keyword("flashback")).
printed("Marshaling Cry",ability(("Marshaling Cry",1))).
ability(("Marshaling Cry",1),spell).
lasting(("Marshaling Cry",1)).
continuous(("Marshaling Cry",1),1,filter(battlefield(you),type(creature)),always).
change(("Marshaling Cry",1),1,boost(1,1)).
change(("Marshaling Cry",1),1,add(keyword("vigilance"))).
instruction(("Marshaling Cry",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Marshaling Cry",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
printed("Marshaling Cry",ability(("Marshaling Cry",2))).
ability(("Marshaling Cry",2),activated).
cost(("Marshaling Cry",2),give(discard,1,filter(self,anything))).
restriction(("Marshaling Cry",2),elsewhere).

card("Marshaling the Troops").
legal("Marshaling the Troops").
mana_value("Marshaling the Troops",2).
cost_symbol("Marshaling the Troops",1,g).
identity("Marshaling the Troops",g).
printed("Marshaling the Troops",type(sorcery)).
printed("Marshaling the Troops",color(g)).
printed("Marshaling the Troops",ability(("Marshaling the Troops",1))).
ability(("Marshaling the Troops",1),spell).
instruction(("Marshaling the Troops",1),1,all,might(tapped)).
instruction(("Marshaling the Troops",1),1,game,might(life)).

card("Marshal's Anthem").
legal("Marshal's Anthem").
mana_value("Marshal's Anthem",4).
cost_symbol("Marshal's Anthem",1,w).
cost_symbol("Marshal's Anthem",2,w).
identity("Marshal's Anthem",w).
printed("Marshal's Anthem",type(enchantment)).
printed("Marshal's Anthem",color(w)).
printed("Marshal's Anthem",keyword("multikicker")).
printed("Marshal's Anthem",ability(("Marshal's Anthem",1))).
ability(("Marshal's Anthem",1),static).
continuous(("Marshal's Anthem",1),1,filter(battlefield(you),type(creature)),always).
change(("Marshal's Anthem",1),1,boost(1,1)).
printed("Marshal's Anthem",ability(("Marshal's Anthem",2))).
ability(("Marshal's Anthem",2),triggered).
targeted(("Marshal's Anthem",2)).
triggers(("Marshal's Anthem",2),enters(filter(self,anything))).
target(("Marshal's Anthem",2),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Marshal's Anthem",2),1,uncounted).
instruction(("Marshal's Anthem",2),1,future,might(anything)).

card("Marshals' Pathcruiser").
legal("Marshals' Pathcruiser").
printed_size("Marshals' Pathcruiser",6,5).
mana_value("Marshals' Pathcruiser",3).
identity("Marshals' Pathcruiser",w).
identity("Marshals' Pathcruiser",u).
identity("Marshals' Pathcruiser",b).
identity("Marshals' Pathcruiser",r).
identity("Marshals' Pathcruiser",g).
printed("Marshals' Pathcruiser",type(artifact)).
printed("Marshals' Pathcruiser",subtype(artifact,"Vehicle")).
printed("Marshals' Pathcruiser",keyword("crew")).
printed("Marshals' Pathcruiser",ability(("Marshals' Pathcruiser",1))).
ability(("Marshals' Pathcruiser",1),triggered).
triggers(("Marshals' Pathcruiser",1),enters(filter(self,anything))).
instruction(("Marshals' Pathcruiser",1),1,game,might(cards)).
printed("Marshals' Pathcruiser",ability(("Marshals' Pathcruiser",2))).
ability(("Marshals' Pathcruiser",2),activated).
lasting(("Marshals' Pathcruiser",2)).
on_source(("Marshals' Pathcruiser",2)).
continuous(("Marshals' Pathcruiser",2),1,filter(target,anything),always).
change(("Marshals' Pathcruiser",2),1,add(type(artifact))).
change(("Marshals' Pathcruiser",2),1,add(type(creature))).
restriction(("Marshals' Pathcruiser",2),once).
instruction(("Marshals' Pathcruiser",2),1,self,might(traits)).
instruction(("Marshals' Pathcruiser",2),1,self,might(size)).
instruction(("Marshals' Pathcruiser",2),1,self,might(presence)).
instruction(("Marshals' Pathcruiser",2),1,self,might(counters)).
instruction(("Marshals' Pathcruiser",2),2,self,put("+1/+1",2)).
printed("Marshals' Pathcruiser",ability(("Marshals' Pathcruiser",3))).
ability(("Marshals' Pathcruiser",3),activated).
lasting(("Marshals' Pathcruiser",3)).
on_source(("Marshals' Pathcruiser",3)).
continuous(("Marshals' Pathcruiser",3),1,filter(target,anything),always).
change(("Marshals' Pathcruiser",3),1,add(type(artifact))).
change(("Marshals' Pathcruiser",3),1,add(type(creature))).
cost(("Marshals' Pathcruiser",3),crew(5,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Marshals' Pathcruiser",3),1,self,begin(turn)).
instruction(("Marshals' Pathcruiser",3),1,self,otherwise(brief(traits))).
instruction(("Marshals' Pathcruiser",3),1,self,otherwise(brief(size))).
instruction(("Marshals' Pathcruiser",3),1,self,otherwise(presence)).
instruction(("Marshals' Pathcruiser",3),1,self,otherwise(counters)).

card("Marshdrinker Giant").
legal("Marshdrinker Giant").
printed_size("Marshdrinker Giant",4,3).
mana_value("Marshdrinker Giant",5).
cost_symbol("Marshdrinker Giant",1,g).
cost_symbol("Marshdrinker Giant",2,g).
identity("Marshdrinker Giant",g).
printed("Marshdrinker Giant",type(creature)).
printed("Marshdrinker Giant",subtype(creature,"Giant")).
printed("Marshdrinker Giant",subtype(creature,"Warrior")).
printed("Marshdrinker Giant",color(g)).
printed("Marshdrinker Giant",ability(("Marshdrinker Giant",1))).
ability(("Marshdrinker Giant",1),triggered).
targeted(("Marshdrinker Giant",1)).
triggers(("Marshdrinker Giant",1),enters(filter(self,anything))).
target(("Marshdrinker Giant",1),1,1,1,permanent(filter(battlefield(opponents),either(subtype(land,"Island"),subtype(land,"Swamp"))))).
instruction(("Marshdrinker Giant",1),1,slot(1),move(destroy)).

card("Marshland Bloodcaster").
legal("Marshland Bloodcaster").
printed_size("Marshland Bloodcaster",3,5).
mana_value("Marshland Bloodcaster",5).
cost_symbol("Marshland Bloodcaster",1,b).
identity("Marshland Bloodcaster",b).
printed("Marshland Bloodcaster",type(creature)).
printed("Marshland Bloodcaster",subtype(creature,"Vampire")).
printed("Marshland Bloodcaster",subtype(creature,"Warlock")).
printed("Marshland Bloodcaster",color(b)).
printed("Marshland Bloodcaster",keyword("flying")).
printed("Marshland Bloodcaster",ability(("Marshland Bloodcaster",1))).
ability(("Marshland Bloodcaster",1),activated).
tap_cost(("Marshland Bloodcaster",1)).
instruction(("Marshland Bloodcaster",1),1,game,might(life)).

card("Marshland Hordemaster").
printed_size("Marshland Hordemaster",2,2).
mana_value("Marshland Hordemaster",2).
cost_symbol("Marshland Hordemaster",1,b).
cost_symbol("Marshland Hordemaster",2,r).
identity("Marshland Hordemaster",b).
identity("Marshland Hordemaster",r).
printed("Marshland Hordemaster",type(creature)).
printed("Marshland Hordemaster",subtype(creature,"Lizard")).
printed("Marshland Hordemaster",subtype(creature,"Warlock")).
printed("Marshland Hordemaster",color(b)).
printed("Marshland Hordemaster",color(r)).
printed("Marshland Hordemaster",ability(("Marshland Hordemaster",1))).
ability(("Marshland Hordemaster",1),triggered).
lasting(("Marshland Hordemaster",1)).
unmodelled(("Marshland Hordemaster",1),keyword("battle cry"),filter(target,anything)).
triggers(("Marshland Hordemaster",1),enters(filter(self,anything))).
triggers(("Marshland Hordemaster",1),enters(filter(except(battlefield(you),self),subtype(creature,"Lizard")))).
instruction(("Marshland Hordemaster",1),1,all,might(traits)).
printed("Marshland Hordemaster",ability(("Marshland Hordemaster",2))).
ability(("Marshland Hordemaster",2),triggered).
targeted(("Marshland Hordemaster",2)).
triggers(("Marshland Hordemaster",2),dies(filter(self,anything))).
triggers(("Marshland Hordemaster",2),dies(filter(except(battlefield(you),self),subtype(creature,"Lizard")))).
target(("Marshland Hordemaster",2),1,1,1,player(opponents)).
instruction(("Marshland Hordemaster",2),1,slot(1),lose_life(1)).
instruction(("Marshland Hordemaster",2),2,players(you),gain_life(1)).

card("Marshmist Titan").
legal("Marshmist Titan").
printed_size("Marshmist Titan",4,5).
mana_value("Marshmist Titan",7).
cost_symbol("Marshmist Titan",1,b).
identity("Marshmist Titan",b).
printed("Marshmist Titan",type(creature)).
printed("Marshmist Titan",subtype(creature,"Giant")).
printed("Marshmist Titan",color(b)).
printed("Marshmist Titan",ability(("Marshmist Titan",1))).
ability(("Marshmist Titan",1),static).

card("Martha Jones").
legal("Martha Jones").
printed_size("Martha Jones",3,2).
mana_value("Martha Jones",3).
cost_symbol("Martha Jones",1,u).
identity("Martha Jones",u).
printed("Martha Jones",supertype(legendary)).
printed("Martha Jones",type(creature)).
printed("Martha Jones",subtype(creature,"Human")).
printed("Martha Jones",subtype(creature,"Cleric")).
printed("Martha Jones",color(u)).
printed("Martha Jones",keyword("doctor's companion")).
printed("Martha Jones",ability(("Martha Jones",1))).
ability(("Martha Jones",1),triggered).
triggers(("Martha Jones",1),enters(filter(self,anything))).
instruction(("Martha Jones",1),1,game,might(newcomers)).
printed("Martha Jones",ability(("Martha Jones",2))).
ability(("Martha Jones",2),triggered).
targeted(("Martha Jones",2)).
may_trigger(("Martha Jones",2),leaves(filter(battlefield(everyone),anything))).
target(("Martha Jones",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Martha Jones",2),1,not_source).

card("Martial Coup").
legal("Martial Coup").
mana_value("Martial Coup",2).
cost_symbol("Martial Coup",1,w).
cost_symbol("Martial Coup",2,w).
identity("Martial Coup",w).
printed("Martial Coup",type(sorcery)).
printed("Martial Coup",color(w)).
printed("Martial Coup",ability(("Martial Coup",1))).
ability(("Martial Coup",1),spell).
instruction(("Martial Coup",1),1,game,might(newcomers)).
instruction(("Martial Coup",1),2,each(filter(except(battlefield(everyone),self),type(creature))),move(destroy)).
guard(("Martial Coup",1),2,only_if(at_least(x,5))).
x_symbols("Martial Coup",1).

card("Martial Glory").
legal("Martial Glory").
mana_value("Martial Glory",2).
cost_symbol("Martial Glory",1,r).
cost_symbol("Martial Glory",2,w).
identity("Martial Glory",w).
identity("Martial Glory",r).
printed("Martial Glory",type(instant)).
printed("Martial Glory",color(w)).
printed("Martial Glory",color(r)).
printed("Martial Glory",ability(("Martial Glory",1))).
ability(("Martial Glory",1),spell).
targeted(("Martial Glory",1)).
lasting(("Martial Glory",1)).
unmodelled(("Martial Glory",1),size,filter(target,anything)).
target(("Martial Glory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Martial Glory",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Martial Glory",1),1,slot(1),boost(3,0)).
instruction(("Martial Glory",1),2,slot(2),boost(0,3)).

card("Martial Impetus").
legal("Martial Impetus").
mana_value("Martial Impetus",3).
cost_symbol("Martial Impetus",1,w).
identity("Martial Impetus",w).
printed("Martial Impetus",type(enchantment)).
printed("Martial Impetus",subtype(enchantment,"Aura")).
printed("Martial Impetus",color(w)).
printed("Martial Impetus",keyword("enchant")).
printed("Martial Impetus",ability(("Martial Impetus",1))).
ability(("Martial Impetus",1),static).
enchants(("Martial Impetus",1)).
target(("Martial Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Martial Impetus",ability(("Martial Impetus",2))).
ability(("Martial Impetus",2),static).
continuous(("Martial Impetus",2),1,filter(attached,anything),always).
change(("Martial Impetus",2),1,boost(1,1)).
printed("Martial Impetus",ability(("Martial Impetus",3))).
ability(("Martial Impetus",3),triggered).
lasting(("Martial Impetus",3)).
unmodelled(("Martial Impetus",3),size,filter(battlefield(everyone),anything)).

card("Martial Law").
legal("Martial Law").
mana_value("Martial Law",4).
cost_symbol("Martial Law",1,w).
cost_symbol("Martial Law",2,w).
identity("Martial Law",w).
printed("Martial Law",type(enchantment)).
printed("Martial Law",color(w)).
printed("Martial Law",ability(("Martial Law",1))).
ability(("Martial Law",1),triggered).
targeted(("Martial Law",1)).
lasting(("Martial Law",1)).
governs(("Martial Law",1),forbid(all),filter(target,anything),always).
may_trigger(("Martial Law",1),turn_begins(you)).
target(("Martial Law",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Martial Law",1),1,slot(1),might(traits)).
instruction(("Martial Law",1),1,slot(1),might(size)).
instruction(("Martial Law",1),1,slot(1),might(presence)).
instruction(("Martial Law",1),1,slot(1),might(counters)).

card("Márton Stromgald").
legal("Márton Stromgald").
printed_size("Márton Stromgald",1,1).
mana_value("Márton Stromgald",4).
cost_symbol("Márton Stromgald",1,r).
cost_symbol("Márton Stromgald",2,r).
identity("Márton Stromgald",r).
printed("Márton Stromgald",supertype(legendary)).
printed("Márton Stromgald",type(creature)).
printed("Márton Stromgald",subtype(creature,"Human")).
printed("Márton Stromgald",subtype(creature,"Knight")).
printed("Márton Stromgald",color(r)).
printed("Márton Stromgald",ability(("Márton Stromgald",1))).
ability(("Márton Stromgald",1),triggered).
lasting(("Márton Stromgald",1)).
unmodelled(("Márton Stromgald",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).
printed("Márton Stromgald",ability(("Márton Stromgald",2))).
ability(("Márton Stromgald",2),triggered).
lasting(("Márton Stromgald",2)).
unmodelled(("Márton Stromgald",2),size,filter(only(except(battlefield(everyone),self),mark("blocking")),type(creature))).

card("Martyr for the Cause").
legal("Martyr for the Cause").
printed_size("Martyr for the Cause",2,2).
mana_value("Martyr for the Cause",2).
cost_symbol("Martyr for the Cause",1,w).
identity("Martyr for the Cause",w).
printed("Martyr for the Cause",type(creature)).
printed("Martyr for the Cause",subtype(creature,"Human")).
printed("Martyr for the Cause",subtype(creature,"Soldier")).
printed("Martyr for the Cause",color(w)).
printed("Martyr for the Cause",ability(("Martyr for the Cause",1))).
ability(("Martyr for the Cause",1),triggered).
triggers(("Martyr for the Cause",1),dies(filter(self,anything))).
instruction(("Martyr for the Cause",1),1,all,might(counters)).
instruction(("Martyr for the Cause",1),1,all,might(presence)).
instruction(("Martyr for the Cause",1),1,game,might(life)).

card("Martyr of Ashes").
legal("Martyr of Ashes").
printed_size("Martyr of Ashes",1,1).
mana_value("Martyr of Ashes",1).
cost_symbol("Martyr of Ashes",1,r).
identity("Martyr of Ashes",r).
printed("Martyr of Ashes",type(creature)).
printed("Martyr of Ashes",subtype(creature,"Human")).
printed("Martyr of Ashes",subtype(creature,"Shaman")).
printed("Martyr of Ashes",color(r)).
printed("Martyr of Ashes",ability(("Martyr of Ashes",1))).
ability(("Martyr of Ashes",1),activated).
cost(("Martyr of Ashes",1),x).
cost(("Martyr of Ashes",1),give(reveal,x,filter(hand(you),color(r)))).
cost(("Martyr of Ashes",1),give(sacrifice,1,filter(self,anything))).
instruction(("Martyr of Ashes",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).

card("Martyr of Bones").
legal("Martyr of Bones").
printed_size("Martyr of Bones",1,1).
mana_value("Martyr of Bones",1).
cost_symbol("Martyr of Bones",1,b).
identity("Martyr of Bones",b).
printed("Martyr of Bones",type(creature)).
printed("Martyr of Bones",subtype(creature,"Human")).
printed("Martyr of Bones",subtype(creature,"Wizard")).
printed("Martyr of Bones",color(b)).
printed("Martyr of Bones",ability(("Martyr of Bones",1))).
ability(("Martyr of Bones",1),activated).
targeted(("Martyr of Bones",1)).
cost(("Martyr of Bones",1),x).
cost(("Martyr of Bones",1),give(reveal,x,filter(hand(you),color(b)))).
cost(("Martyr of Bones",1),give(sacrifice,1,filter(self,anything))).
target(("Martyr of Bones",1),1,0,x,roughly(card(unknown))).
instruction(("Martyr of Bones",1),1,slot(1),move(exile)).

card("Martyr of Dusk").
legal("Martyr of Dusk").
printed_size("Martyr of Dusk",2,1).
mana_value("Martyr of Dusk",2).
cost_symbol("Martyr of Dusk",1,w).
identity("Martyr of Dusk",w).
printed("Martyr of Dusk",type(creature)).
printed("Martyr of Dusk",subtype(creature,"Vampire")).
printed("Martyr of Dusk",subtype(creature,"Soldier")).
printed("Martyr of Dusk",color(w)).
printed("Martyr of Dusk",ability(("Martyr of Dusk",1))).
ability(("Martyr of Dusk",1),triggered).
triggers(("Martyr of Dusk",1),dies(filter(self,anything))).
instruction(("Martyr of Dusk",1),1,game,might(newcomers)).

card("Martyr of Frost").
legal("Martyr of Frost").
printed_size("Martyr of Frost",1,1).
mana_value("Martyr of Frost",1).
cost_symbol("Martyr of Frost",1,u).
identity("Martyr of Frost",u).
printed("Martyr of Frost",type(creature)).
printed("Martyr of Frost",subtype(creature,"Human")).
printed("Martyr of Frost",subtype(creature,"Wizard")).
printed("Martyr of Frost",color(u)).
printed("Martyr of Frost",ability(("Martyr of Frost",1))).
ability(("Martyr of Frost",1),activated).
targeted(("Martyr of Frost",1)).
cost(("Martyr of Frost",1),x).
cost(("Martyr of Frost",1),give(reveal,x,filter(hand(you),color(u)))).
cost(("Martyr of Frost",1),give(sacrifice,1,filter(self,anything))).
target(("Martyr of Frost",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Martyr of Frost",1),1,slot(1),might(stack)).
instruction(("Martyr of Frost",1),1,self,might(stack)).

card("Martyr of Sands").
legal("Martyr of Sands").
printed_size("Martyr of Sands",1,1).
mana_value("Martyr of Sands",1).
cost_symbol("Martyr of Sands",1,w).
identity("Martyr of Sands",w).
printed("Martyr of Sands",type(creature)).
printed("Martyr of Sands",subtype(creature,"Human")).
printed("Martyr of Sands",subtype(creature,"Cleric")).
printed("Martyr of Sands",color(w)).
printed("Martyr of Sands",ability(("Martyr of Sands",1))).
ability(("Martyr of Sands",1),activated).
cost(("Martyr of Sands",1),x).
cost(("Martyr of Sands",1),give(reveal,x,filter(hand(you),color(w)))).
cost(("Martyr of Sands",1),give(sacrifice,1,filter(self,anything))).
instruction(("Martyr of Sands",1),1,game,might(life)).

card("Martyr of Spores").
legal("Martyr of Spores").
printed_size("Martyr of Spores",1,1).
mana_value("Martyr of Spores",1).
cost_symbol("Martyr of Spores",1,g).
identity("Martyr of Spores",g).
printed("Martyr of Spores",type(creature)).
printed("Martyr of Spores",subtype(creature,"Human")).
printed("Martyr of Spores",subtype(creature,"Shaman")).
printed("Martyr of Spores",color(g)).
printed("Martyr of Spores",ability(("Martyr of Spores",1))).
ability(("Martyr of Spores",1),activated).
targeted(("Martyr of Spores",1)).
lasting(("Martyr of Spores",1)).
unmodelled(("Martyr of Spores",1),size,filter(target,anything)).
cost(("Martyr of Spores",1),x).
cost(("Martyr of Spores",1),give(reveal,x,filter(hand(you),color(g)))).
cost(("Martyr of Spores",1),give(sacrifice,1,filter(self,anything))).
target(("Martyr of Spores",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Martyr of Spores",1),1,slot(1),boost(x,x)).

card("Martyrdom").
legal("Martyrdom").
mana_value("Martyrdom",3).
cost_symbol("Martyrdom",1,w).
cost_symbol("Martyrdom",2,w).
identity("Martyrdom",w).
printed("Martyrdom",type(instant)).
printed("Martyrdom",color(w)).
printed("Martyrdom",ability(("Martyrdom",1))).
ability(("Martyrdom",1),spell).
targeted(("Martyrdom",1)).
lasting(("Martyrdom",1)).
ability(("Martyrdom",2),activated).
targeted(("Martyrdom",2)).
target(("Martyrdom",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Martyrdom",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Martyrdom",2),1,1,1,player(everyone)).
instruction(("Martyrdom",2),1,future,might(shield)).
instruction(("Martyrdom",2),1,self,might(redirecting)).
continuous(("Martyrdom",1),1,filter(target,anything),always).
change(("Martyrdom",1),1,add(ability(("Martyrdom",2)))).
target(("Martyrdom",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Martyrdom",1),1,slot(1),begin(turn)).
instruction(("Martyrdom",1),1,slot(1),otherwise(brief(traits))).

card("Martyred Rusalka").
legal("Martyred Rusalka").
printed_size("Martyred Rusalka",1,1).
mana_value("Martyred Rusalka",1).
cost_symbol("Martyred Rusalka",1,w).
identity("Martyred Rusalka",w).
printed("Martyred Rusalka",type(creature)).
printed("Martyred Rusalka",subtype(creature,"Spirit")).
printed("Martyred Rusalka",color(w)).
printed("Martyred Rusalka",ability(("Martyred Rusalka",1))).
ability(("Martyred Rusalka",1),activated).
targeted(("Martyred Rusalka",1)).
cost(("Martyred Rusalka",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Martyred Rusalka",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Martyr's Bond").
legal("Martyr's Bond").
mana_value("Martyr's Bond",6).
cost_symbol("Martyr's Bond",1,w).
cost_symbol("Martyr's Bond",2,w).
identity("Martyr's Bond",w).
printed("Martyr's Bond",type(enchantment)).
printed("Martyr's Bond",color(w)).
printed("Martyr's Bond",ability(("Martyr's Bond",1))).
ability(("Martyr's Bond",1),triggered).
triggers(("Martyr's Bond",1),dies(filter(self,anything))).
triggers(("Martyr's Bond",1),dies(filter(except(battlefield(you),self),non(type(land))))).
instruction(("Martyr's Bond",1),1,all,might(presence)).
instruction(("Martyr's Bond",1),1,game,might(cards)).

card("Martyr's Cause").
legal("Martyr's Cause").
mana_value("Martyr's Cause",3).
cost_symbol("Martyr's Cause",1,w).
identity("Martyr's Cause",w).
printed("Martyr's Cause",type(enchantment)).
printed("Martyr's Cause",color(w)).
printed("Martyr's Cause",ability(("Martyr's Cause",1))).
ability(("Martyr's Cause",1),activated).
targeted(("Martyr's Cause",1)).
cost(("Martyr's Cause",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Martyr's Cause",1),1,1,1,any).
instruction(("Martyr's Cause",1),1,future,might(damage)).
instruction(("Martyr's Cause",1),1,game,might(life)).
instruction(("Martyr's Cause",1),1,future,might(shield)).

card("Martyr's Cry").
legal("Martyr's Cry").
mana_value("Martyr's Cry",2).
cost_symbol("Martyr's Cry",1,w).
cost_symbol("Martyr's Cry",2,w).
identity("Martyr's Cry",w).
printed("Martyr's Cry",type(sorcery)).
printed("Martyr's Cry",color(w)).
printed("Martyr's Cry",ability(("Martyr's Cry",1))).
ability(("Martyr's Cry",1),spell).
instruction(("Martyr's Cry",1),1,each(filter(battlefield(everyone),both(color(w),type(creature)))),move(exile)).
instruction(("Martyr's Cry",1),2,game,might(cards)).

card("Martyrs of Korlis").
legal("Martyrs of Korlis").
printed_size("Martyrs of Korlis",1,6).
mana_value("Martyrs of Korlis",5).
cost_symbol("Martyrs of Korlis",1,w).
cost_symbol("Martyrs of Korlis",2,w).
identity("Martyrs of Korlis",w).
printed("Martyrs of Korlis",type(creature)).
printed("Martyrs of Korlis",subtype(creature,"Human")).
printed("Martyrs of Korlis",color(w)).
printed("Martyrs of Korlis",ability(("Martyrs of Korlis",1))).
ability(("Martyrs of Korlis",1),static).
governs(("Martyrs of Korlis",1),unread(damage),all,always).
governs(("Martyrs of Korlis",1),unread(redirecting),filter(self,anything),always).

card("Martyr's Soul").
legal("Martyr's Soul").
printed_size("Martyr's Soul",3,2).
mana_value("Martyr's Soul",3).
cost_symbol("Martyr's Soul",1,w).
identity("Martyr's Soul",w).
printed("Martyr's Soul",type(creature)).
printed("Martyr's Soul",subtype(creature,"Spirit")).
printed("Martyr's Soul",subtype(creature,"Soldier")).
printed("Martyr's Soul",color(w)).
printed("Martyr's Soul",keyword("convoke")).
printed("Martyr's Soul",ability(("Martyr's Soul",1))).
ability(("Martyr's Soul",1),triggered).
triggers(("Martyr's Soul",1),enters(filter(self,anything))).
triggers_if(("Martyr's Soul",1),non(exists(filter(only(battlefield(you),tapped),type(land))))).
instruction(("Martyr's Soul",1),1,self,put("+1/+1",2)).

card("Martyrs' Tomb").
legal("Martyrs' Tomb").
mana_value("Martyrs' Tomb",4).
cost_symbol("Martyrs' Tomb",1,w).
cost_symbol("Martyrs' Tomb",2,b).
identity("Martyrs' Tomb",w).
identity("Martyrs' Tomb",b).
printed("Martyrs' Tomb",type(enchantment)).
printed("Martyrs' Tomb",color(w)).
printed("Martyrs' Tomb",color(b)).
printed("Martyrs' Tomb",ability(("Martyrs' Tomb",1))).
ability(("Martyrs' Tomb",1),activated).
targeted(("Martyrs' Tomb",1)).
cost(("Martyrs' Tomb",1),pay("life",2)).
target(("Martyrs' Tomb",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Martyrs' Tomb",1),1,future,might(shield)).

card("Marut").
legal("Marut").
printed_size("Marut",7,7).
mana_value("Marut",8).
printed("Marut",type(artifact)).
printed("Marut",type(creature)).
printed("Marut",subtype(creature,"Construct")).
printed("Marut",keyword("trample")).
printed("Marut",ability(("Marut",1))).
ability(("Marut",1),triggered).
triggers(("Marut",1),enters(filter(self,anything))).
triggers_if(("Marut",1),unknown).
instruction(("Marut",1),1,game,might(newcomers)).

card("Marvel Boy, Noh-Varr").
printed_size("Marvel Boy, Noh-Varr",1,1).
mana_value("Marvel Boy, Noh-Varr",2).
cost_symbol("Marvel Boy, Noh-Varr",1,r).
cost_symbol("Marvel Boy, Noh-Varr",1,w).
identity("Marvel Boy, Noh-Varr",w).
identity("Marvel Boy, Noh-Varr",r).
printed("Marvel Boy, Noh-Varr",supertype(legendary)).
printed("Marvel Boy, Noh-Varr",type(creature)).
printed("Marvel Boy, Noh-Varr",subtype(creature,"Kree")).
printed("Marvel Boy, Noh-Varr",subtype(creature,"Soldier")).
printed("Marvel Boy, Noh-Varr",subtype(creature,"Hero")).
printed("Marvel Boy, Noh-Varr",color(w)).
printed("Marvel Boy, Noh-Varr",color(r)).
printed("Marvel Boy, Noh-Varr",ability(("Marvel Boy, Noh-Varr",1))).
ability(("Marvel Boy, Noh-Varr",1),triggered).
triggers(("Marvel Boy, Noh-Varr",1),enters(filter(except(battlefield(you),self),type(creature)))).
may_trigger(("Marvel Boy, Noh-Varr",1),activated).
instruction(("Marvel Boy, Noh-Varr",1),1,self,put("+1/+1",1)).

card("Marvelous Melee").
mana_value("Marvelous Melee",5).
cost_symbol("Marvelous Melee",1,r).
identity("Marvelous Melee",r).
printed("Marvelous Melee",type(instant)).
printed("Marvelous Melee",color(r)).
printed("Marvelous Melee",keyword("basic landcycling")).
printed("Marvelous Melee",ability(("Marvelous Melee",1))).
ability(("Marvelous Melee",1),spell).
targeted(("Marvelous Melee",1)).
target(("Marvelous Melee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Marvelous Melee",1),1,slot(1),damage(6)).
printed("Marvelous Melee",ability(("Marvelous Melee",2))).
ability(("Marvelous Melee",2),activated).
cost(("Marvelous Melee",2),give(discard,1,filter(self,anything))).
restriction(("Marvelous Melee",2),elsewhere).

card("Marvin, Murderous Mimic").
legal("Marvin, Murderous Mimic").
printed_size("Marvin, Murderous Mimic",2,2).
mana_value("Marvin, Murderous Mimic",2).
printed("Marvin, Murderous Mimic",supertype(legendary)).
printed("Marvin, Murderous Mimic",type(artifact)).
printed("Marvin, Murderous Mimic",type(creature)).
printed("Marvin, Murderous Mimic",subtype(creature,"Toy")).
printed("Marvin, Murderous Mimic",ability(("Marvin, Murderous Mimic",1))).
ability(("Marvin, Murderous Mimic",1),static).
continuous(("Marvin, Murderous Mimic",1),1,filter(self,anything),always).
change(("Marvin, Murderous Mimic",1),1,borrow(filter(except(battlefield(you),named_like(self)),type(creature)),activated)).

card("Marvo, Deep Operative").
legal("Marvo, Deep Operative").
printed_size("Marvo, Deep Operative",1,8).
mana_value("Marvo, Deep Operative",5).
cost_symbol("Marvo, Deep Operative",1,u).
cost_symbol("Marvo, Deep Operative",2,b).
identity("Marvo, Deep Operative",u).
identity("Marvo, Deep Operative",b).
printed("Marvo, Deep Operative",supertype(legendary)).
printed("Marvo, Deep Operative",type(creature)).
printed("Marvo, Deep Operative",subtype(creature,"Octopus")).
printed("Marvo, Deep Operative",subtype(creature,"Rogue")).
printed("Marvo, Deep Operative",color(u)).
printed("Marvo, Deep Operative",color(b)).
printed("Marvo, Deep Operative",ability(("Marvo, Deep Operative",1))).
ability(("Marvo, Deep Operative",1),triggered).
printed("Marvo, Deep Operative",ability(("Marvo, Deep Operative",2))).
ability(("Marvo, Deep Operative",2),triggered).
may_trigger(("Marvo, Deep Operative",2),effect).
instruction(("Marvo, Deep Operative",2),1,game,draw).
instruction(("Marvo, Deep Operative",2),2,future,might(anything)).

card("Marwyn, the Nurturer").
legal("Marwyn, the Nurturer").
printed_size("Marwyn, the Nurturer",1,1).
mana_value("Marwyn, the Nurturer",3).
cost_symbol("Marwyn, the Nurturer",1,g).
identity("Marwyn, the Nurturer",g).
printed("Marwyn, the Nurturer",supertype(legendary)).
printed("Marwyn, the Nurturer",type(creature)).
printed("Marwyn, the Nurturer",subtype(creature,"Elf")).
printed("Marwyn, the Nurturer",subtype(creature,"Druid")).
printed("Marwyn, the Nurturer",color(g)).
printed("Marwyn, the Nurturer",ability(("Marwyn, the Nurturer",1))).
ability(("Marwyn, the Nurturer",1),triggered).
triggers(("Marwyn, the Nurturer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("Marwyn, the Nurturer",1),1,self,put("+1/+1",1)).
printed("Marwyn, the Nurturer",ability(("Marwyn, the Nurturer",2))).
ability(("Marwyn, the Nurturer",2),activated).
tap_cost(("Marwyn, the Nurturer",2)).
adds(("Marwyn, the Nurturer",2),mana(g,total(power,filter(self,anything)))).
instruction(("Marwyn, the Nurturer",2),1,game,might(mana)).

card("Marwyn's Kindred").
mana_value("Marwyn's Kindred",4).
cost_symbol("Marwyn's Kindred",1,g).
cost_symbol("Marwyn's Kindred",2,g).
identity("Marwyn's Kindred",g).
printed("Marwyn's Kindred",type(sorcery)).
printed("Marwyn's Kindred",color(g)).
printed("Marwyn's Kindred",ability(("Marwyn's Kindred",1))).
ability(("Marwyn's Kindred",1),spell).
instruction(("Marwyn's Kindred",1),1,future,might(anything)).
x_symbols("Marwyn's Kindred",1).

card("Mary Jane Watson").
legal("Mary Jane Watson").
printed_size("Mary Jane Watson",2,2).
mana_value("Mary Jane Watson",2).
cost_symbol("Mary Jane Watson",1,g).
cost_symbol("Mary Jane Watson",1,w).
identity("Mary Jane Watson",w).
identity("Mary Jane Watson",g).
printed("Mary Jane Watson",supertype(legendary)).
printed("Mary Jane Watson",type(creature)).
printed("Mary Jane Watson",subtype(creature,"Human")).
printed("Mary Jane Watson",subtype(creature,"Performer")).
printed("Mary Jane Watson",color(w)).
printed("Mary Jane Watson",color(g)).
printed("Mary Jane Watson",ability(("Mary Jane Watson",1))).
ability(("Mary Jane Watson",1),triggered).
may_trigger(("Mary Jane Watson",1),enters(filter(battlefield(you),subtype(creature,"Spider")))).
instruction(("Mary Jane Watson",1),1,game,draw).

card("Mary O'Kill").
printed_size("Mary O'Kill",5,5).
mana_value("Mary O'Kill",6).
cost_symbol("Mary O'Kill",1,b).
cost_symbol("Mary O'Kill",1,r).
identity("Mary O'Kill",b).
identity("Mary O'Kill",r).
printed("Mary O'Kill",supertype(legendary)).
printed("Mary O'Kill",type(creature)).
printed("Mary O'Kill",subtype(creature,"Human")).
printed("Mary O'Kill",subtype(creature,"Villain")).
printed("Mary O'Kill",color(b)).
printed("Mary O'Kill",color(r)).
printed("Mary O'Kill",ability(("Mary O'Kill",1))).
ability(("Mary O'Kill",1),activated).
instruction(("Mary O'Kill",1),1,all,might(size)).
instruction(("Mary O'Kill",1),1,all,might(presence)).

card("Mary Read and Anne Bonny").
legal("Mary Read and Anne Bonny").
printed_size("Mary Read and Anne Bonny",3,3).
mana_value("Mary Read and Anne Bonny",3).
cost_symbol("Mary Read and Anne Bonny",1,u).
cost_symbol("Mary Read and Anne Bonny",2,r).
identity("Mary Read and Anne Bonny",u).
identity("Mary Read and Anne Bonny",r).
printed("Mary Read and Anne Bonny",supertype(legendary)).
printed("Mary Read and Anne Bonny",type(creature)).
printed("Mary Read and Anne Bonny",subtype(creature,"Human")).
printed("Mary Read and Anne Bonny",subtype(creature,"Assassin")).
printed("Mary Read and Anne Bonny",subtype(creature,"Pirate")).
printed("Mary Read and Anne Bonny",color(u)).
printed("Mary Read and Anne Bonny",color(r)).
printed("Mary Read and Anne Bonny",keyword("haste")).
printed("Mary Read and Anne Bonny",ability(("Mary Read and Anne Bonny",1))).
ability(("Mary Read and Anne Bonny",1),activated).
tap_cost(("Mary Read and Anne Bonny",1)).
instruction(("Mary Read and Anne Bonny",1),1,game,draw).
instruction(("Mary Read and Anne Bonny",1),2,game,might(cards)).
printed("Mary Read and Anne Bonny",ability(("Mary Read and Anne Bonny",2))).
ability(("Mary Read and Anne Bonny",2),triggered).
may_trigger(("Mary Read and Anne Bonny",2),cards).
instruction(("Mary Read and Anne Bonny",2),1,game,might(newcomers)).

card("Masako the Humorless").
legal("Masako the Humorless").
printed_size("Masako the Humorless",2,1).
mana_value("Masako the Humorless",3).
cost_symbol("Masako the Humorless",1,w).
identity("Masako the Humorless",w).
printed("Masako the Humorless",supertype(legendary)).
printed("Masako the Humorless",type(creature)).
printed("Masako the Humorless",subtype(creature,"Human")).
printed("Masako the Humorless",subtype(creature,"Advisor")).
printed("Masako the Humorless",color(w)).
printed("Masako the Humorless",keyword("flash")).
printed("Masako the Humorless",ability(("Masako the Humorless",1))).
ability(("Masako the Humorless",1),static).
governs(("Masako the Humorless",1),unread(permitting),all,always).

card("Mascot Exhibition").
legal("Mascot Exhibition").
mana_value("Mascot Exhibition",7).
printed("Mascot Exhibition",type(sorcery)).
printed("Mascot Exhibition",subtype(instant,"Lesson")).
printed("Mascot Exhibition",ability(("Mascot Exhibition",1))).
ability(("Mascot Exhibition",1),spell).
instruction(("Mascot Exhibition",1),1,game,might(newcomers)).

card("Mascot Interception").
legal("Mascot Interception").
mana_value("Mascot Interception",4).
cost_symbol("Mascot Interception",1,r).
identity("Mascot Interception",r).
printed("Mascot Interception",type(sorcery)).
printed("Mascot Interception",color(r)).
printed("Mascot Interception",ability(("Mascot Interception",1))).
ability(("Mascot Interception",1),spell).
targeted(("Mascot Interception",1)).
lasting(("Mascot Interception",1)).
unmodelled(("Mascot Interception",1),control,filter(target,anything)).
unmodelled(("Mascot Interception",1),size,filter(target,anything)).
unmodelled(("Mascot Interception",1),keyword("haste"),filter(target,anything)).
target(("Mascot Interception",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mascot Interception",1),1,slot(1),seize(turn)).
instruction(("Mascot Interception",1),2,slot(1),untap).
instruction(("Mascot Interception",1),3,slot(1),boost(2,0)).
instruction(("Mascot Interception",1),3,slot(1),grant("haste")).

card("Mask").
token_card("Mask").
printed("Mask",type(enchantment)).
printed("Mask",subtype(enchantment,"Aura")).
printed("Mask",color(w)).
printed("Mask",keyword("enchant")).
printed("Mask",keyword("totem armor")).
printed("Mask",ability(("Mask",1))).
ability(("Mask",1),static).
enchants(("Mask",1)).
target(("Mask",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
governs(keyword("totem armor"),unread(destroying),filter(attached,anything),always).

card("Mask of Avacyn").
legal("Mask of Avacyn").
mana_value("Mask of Avacyn",2).
printed("Mask of Avacyn",type(artifact)).
printed("Mask of Avacyn",subtype(artifact,"Equipment")).
printed("Mask of Avacyn",keyword("equip")).
printed("Mask of Avacyn",ability(("Mask of Avacyn",1))).
ability(("Mask of Avacyn",1),static).
continuous(("Mask of Avacyn",1),1,filter(attached,anything),always).
change(("Mask of Avacyn",1),1,boost(1,2)).
change(("Mask of Avacyn",1),1,add(keyword("hexproof"))).
printed("Mask of Avacyn",ability(("Mask of Avacyn",2))).
ability(("Mask of Avacyn",2),activated).
targeted(("Mask of Avacyn",2)).
target(("Mask of Avacyn",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of Avacyn",2),1,slot(1),attach).

card("Mask of Griselbrand").
legal("Mask of Griselbrand").
mana_value("Mask of Griselbrand",3).
cost_symbol("Mask of Griselbrand",1,b).
cost_symbol("Mask of Griselbrand",2,b).
identity("Mask of Griselbrand",b).
printed("Mask of Griselbrand",supertype(legendary)).
printed("Mask of Griselbrand",type(artifact)).
printed("Mask of Griselbrand",subtype(artifact,"Equipment")).
printed("Mask of Griselbrand",color(b)).
printed("Mask of Griselbrand",keyword("equip")).
printed("Mask of Griselbrand",ability(("Mask of Griselbrand",1))).
ability(("Mask of Griselbrand",1),static).
continuous(("Mask of Griselbrand",1),1,filter(attached,anything),always).
change(("Mask of Griselbrand",1),1,add(keyword("flying"))).
change(("Mask of Griselbrand",1),1,add(keyword("lifelink"))).
printed("Mask of Griselbrand",ability(("Mask of Griselbrand",2))).
ability(("Mask of Griselbrand",2),triggered).
triggers(("Mask of Griselbrand",2),dies(filter(attached,anything))).
instruction(("Mask of Griselbrand",2),1,game,might(life)).
instruction(("Mask of Griselbrand",2),1,game,might(cards)).
printed("Mask of Griselbrand",ability(("Mask of Griselbrand",3))).
ability(("Mask of Griselbrand",3),activated).
targeted(("Mask of Griselbrand",3)).
target(("Mask of Griselbrand",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of Griselbrand",3),1,slot(1),attach).

card("Mask of Immolation").
legal("Mask of Immolation").
mana_value("Mask of Immolation",2).
cost_symbol("Mask of Immolation",1,r).
identity("Mask of Immolation",r).
printed("Mask of Immolation",type(artifact)).
printed("Mask of Immolation",subtype(artifact,"Equipment")).
printed("Mask of Immolation",color(r)).
printed("Mask of Immolation",keyword("equip")).
printed("Mask of Immolation",ability(("Mask of Immolation",1))).
ability(("Mask of Immolation",1),triggered).
triggers(("Mask of Immolation",1),enters(filter(self,anything))).
instruction(("Mask of Immolation",1),1,game,might(newcomers)).
instruction(("Mask of Immolation",1),1,all,might(traits)).
instruction(("Mask of Immolation",1),1,all,might(size)).
instruction(("Mask of Immolation",1),1,all,might(presence)).
printed("Mask of Immolation",ability(("Mask of Immolation",2))).
ability(("Mask of Immolation",2),static).
ability(("Mask of Immolation",4),activated).
targeted(("Mask of Immolation",4)).
cost(("Mask of Immolation",4),give(sacrifice,1,filter(self,anything))).
target(("Mask of Immolation",4),1,1,1,any).
instruction(("Mask of Immolation",4),1,slot(1),damage(1)).
continuous(("Mask of Immolation",2),1,filter(attached,anything),always).
change(("Mask of Immolation",2),1,add(ability(("Mask of Immolation",4)))).
printed("Mask of Immolation",ability(("Mask of Immolation",3))).
ability(("Mask of Immolation",3),activated).
targeted(("Mask of Immolation",3)).
target(("Mask of Immolation",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of Immolation",3),1,slot(1),attach).

card("Mask of Intolerance").
legal("Mask of Intolerance").
mana_value("Mask of Intolerance",2).
printed("Mask of Intolerance",type(artifact)).
printed("Mask of Intolerance",ability(("Mask of Intolerance",1))).
ability(("Mask of Intolerance",1),triggered).
may_trigger(("Mask of Intolerance",1),turn_begins(everyone)).
triggers_if(("Mask of Intolerance",1),unknown).
instruction(("Mask of Intolerance",1),1,self,might(damage)).
instruction(("Mask of Intolerance",1),1,game,might(life)).

card("Mask of Law and Grace").
legal("Mask of Law and Grace").
mana_value("Mask of Law and Grace",1).
cost_symbol("Mask of Law and Grace",1,w).
identity("Mask of Law and Grace",w).
printed("Mask of Law and Grace",type(enchantment)).
printed("Mask of Law and Grace",subtype(enchantment,"Aura")).
printed("Mask of Law and Grace",color(w)).
printed("Mask of Law and Grace",keyword("enchant")).
printed("Mask of Law and Grace",ability(("Mask of Law and Grace",1))).
ability(("Mask of Law and Grace",1),static).
enchants(("Mask of Law and Grace",1)).
target(("Mask of Law and Grace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mask of Law and Grace",ability(("Mask of Law and Grace",2))).
ability(("Mask of Law and Grace",2),static).
continuous(("Mask of Law and Grace",2),1,filter(attached,anything),always).
change(("Mask of Law and Grace",2),1,add(keyword("protection from black"))).
change(("Mask of Law and Grace",2),1,add(keyword("protection from red"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Mask of Memory").
legal("Mask of Memory").
mana_value("Mask of Memory",2).
printed("Mask of Memory",type(artifact)).
printed("Mask of Memory",subtype(artifact,"Equipment")).
printed("Mask of Memory",keyword("equip")).
printed("Mask of Memory",ability(("Mask of Memory",1))).
ability(("Mask of Memory",1),triggered).
printed("Mask of Memory",ability(("Mask of Memory",2))).
ability(("Mask of Memory",2),activated).
targeted(("Mask of Memory",2)).
target(("Mask of Memory",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of Memory",2),1,slot(1),attach).

card("Mask of Riddles").
legal("Mask of Riddles").
mana_value("Mask of Riddles",2).
cost_symbol("Mask of Riddles",1,u).
cost_symbol("Mask of Riddles",2,b).
identity("Mask of Riddles",u).
identity("Mask of Riddles",b).
printed("Mask of Riddles",type(artifact)).
printed("Mask of Riddles",subtype(artifact,"Equipment")).
printed("Mask of Riddles",color(u)).
printed("Mask of Riddles",color(b)).
printed("Mask of Riddles",keyword("equip")).
printed("Mask of Riddles",ability(("Mask of Riddles",1))).
ability(("Mask of Riddles",1),static).
continuous(("Mask of Riddles",1),1,filter(attached,anything),always).
change(("Mask of Riddles",1),1,add(keyword("fear"))).
printed("Mask of Riddles",ability(("Mask of Riddles",2))).
ability(("Mask of Riddles",2),triggered).
printed("Mask of Riddles",ability(("Mask of Riddles",3))).
ability(("Mask of Riddles",3),activated).
targeted(("Mask of Riddles",3)).
target(("Mask of Riddles",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of Riddles",3),1,slot(1),attach).

card("Mask of the Jadecrafter").
legal("Mask of the Jadecrafter").
mana_value("Mask of the Jadecrafter",2).
identity("Mask of the Jadecrafter",g).
printed("Mask of the Jadecrafter",type(artifact)).
printed("Mask of the Jadecrafter",keyword("unearth")).
printed("Mask of the Jadecrafter",ability(("Mask of the Jadecrafter",1))).
ability(("Mask of the Jadecrafter",1),activated).
tap_cost(("Mask of the Jadecrafter",1)).
cost(("Mask of the Jadecrafter",1),x).
cost(("Mask of the Jadecrafter",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mask of the Jadecrafter",1),1,game,might(newcomers)).

card("Mask of the Mimic").
legal("Mask of the Mimic").
mana_value("Mask of the Mimic",1).
cost_symbol("Mask of the Mimic",1,u).
identity("Mask of the Mimic",u).
printed("Mask of the Mimic",type(instant)).
printed("Mask of the Mimic",color(u)).
printed("Mask of the Mimic",ability(("Mask of the Mimic",1))).
ability(("Mask of the Mimic",1),spell).
targeted(("Mask of the Mimic",1)).
on_casting(("Mask of the Mimic",1)).
cost(("Mask of the Mimic",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Mask of the Mimic",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Mask of the Mimic",1),1,future,might(anything)).

card("Mask of the Schemer").
legal("Mask of the Schemer").
mana_value("Mask of the Schemer",3).
cost_symbol("Mask of the Schemer",1,u).
identity("Mask of the Schemer",u).
printed("Mask of the Schemer",type(artifact)).
printed("Mask of the Schemer",subtype(artifact,"Equipment")).
printed("Mask of the Schemer",color(u)).
printed("Mask of the Schemer",keyword("equip")).
printed("Mask of the Schemer",ability(("Mask of the Schemer",1))).
ability(("Mask of the Schemer",1),triggered).
printed("Mask of the Schemer",ability(("Mask of the Schemer",2))).
ability(("Mask of the Schemer",2),activated).
targeted(("Mask of the Schemer",2)).
target(("Mask of the Schemer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mask of the Schemer",2),1,slot(1),attach).

card("Masked Admirers").
legal("Masked Admirers").
printed_size("Masked Admirers",3,2).
mana_value("Masked Admirers",4).
cost_symbol("Masked Admirers",1,g).
cost_symbol("Masked Admirers",2,g).
identity("Masked Admirers",g).
printed("Masked Admirers",type(creature)).
printed("Masked Admirers",subtype(creature,"Elf")).
printed("Masked Admirers",subtype(creature,"Shaman")).
printed("Masked Admirers",color(g)).
printed("Masked Admirers",ability(("Masked Admirers",1))).
ability(("Masked Admirers",1),triggered).
triggers(("Masked Admirers",1),enters(filter(self,anything))).
instruction(("Masked Admirers",1),1,game,draw).
printed("Masked Admirers",ability(("Masked Admirers",2))).
ability(("Masked Admirers",2),triggered).
triggers(("Masked Admirers",2),cast(you,filter(self,type(creature)))).
instruction(("Masked Admirers",2),1,self,might(presence)).
instruction(("Masked Admirers",2),1,game,might(cards)).

card("Masked Bandits").
legal("Masked Bandits").
printed_size("Masked Bandits",5,5).
mana_value("Masked Bandits",6).
cost_symbol("Masked Bandits",1,b).
cost_symbol("Masked Bandits",2,r).
cost_symbol("Masked Bandits",3,g).
identity("Masked Bandits",b).
identity("Masked Bandits",r).
identity("Masked Bandits",g).
printed("Masked Bandits",type(creature)).
printed("Masked Bandits",subtype(creature,"Raccoon")).
printed("Masked Bandits",subtype(creature,"Rogue")).
printed("Masked Bandits",color(b)).
printed("Masked Bandits",color(r)).
printed("Masked Bandits",color(g)).
printed("Masked Bandits",keyword("vigilance")).
printed("Masked Bandits",keyword("menace")).
printed("Masked Bandits",ability(("Masked Bandits",1))).
ability(("Masked Bandits",1),activated).
targeted(("Masked Bandits",1)).
lasting(("Masked Bandits",1)).
ability(("Masked Bandits",2),activated).
tap_cost(("Masked Bandits",2)).
adds(("Masked Bandits",2),mana(or(or(b,r),g),1)).
instruction(("Masked Bandits",2),1,game,might(mana)).
continuous(("Masked Bandits",1),1,filter(target,anything),always).
change(("Masked Bandits",1),1,add(ability(("Masked Bandits",2)))).
cost(("Masked Bandits",1),give(exile,1,filter(self,anything))).
restriction(("Masked Bandits",1),elsewhere).

card("Masked Blackguard").
legal("Masked Blackguard").
printed_size("Masked Blackguard",2,1).
mana_value("Masked Blackguard",2).
cost_symbol("Masked Blackguard",1,b).
identity("Masked Blackguard",b).
printed("Masked Blackguard",type(creature)).
printed("Masked Blackguard",subtype(creature,"Human")).
printed("Masked Blackguard",subtype(creature,"Rogue")).
printed("Masked Blackguard",color(b)).
printed("Masked Blackguard",keyword("flash")).
printed("Masked Blackguard",ability(("Masked Blackguard",1))).
ability(("Masked Blackguard",1),activated).
lasting(("Masked Blackguard",1)).
on_source(("Masked Blackguard",1)).
continuous(("Masked Blackguard",1),1,filter(target,anything),always).
change(("Masked Blackguard",1),1,boost(1,1)).
instruction(("Masked Blackguard",1),1,self,boost(1,1)).

card("Masked Gorgon").
legal("Masked Gorgon").
printed_size("Masked Gorgon",5,5).
mana_value("Masked Gorgon",5).
cost_symbol("Masked Gorgon",1,b).
identity("Masked Gorgon",b).
printed("Masked Gorgon",type(creature)).
printed("Masked Gorgon",subtype(creature,"Gorgon")).
printed("Masked Gorgon",color(b)).
printed("Masked Gorgon",ability(("Masked Gorgon",1))).
ability(("Masked Gorgon",1),static).
continuous(("Masked Gorgon",1),1,filter(battlefield(everyone),either(both(color(g),type(creature)),both(color(w),type(creature)))),always).
change(("Masked Gorgon",1),1,add(keyword("protection from gorgons"))).
printed("Masked Gorgon",ability(("Masked Gorgon",2))).
ability(("Masked Gorgon",2),static).
continuous(("Masked Gorgon",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Masked Gorgon",2),1,add(keyword("protection from green"))).
change(("Masked Gorgon",2),1,add(keyword("protection from white"))).
shield(keyword("protection from gorgons"),protection,filter(self,subtype(creature,"Gorgon"))).
shield(keyword("protection from green"),protection,filter(self,color(g))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Masked Meower").
legal("Masked Meower").
printed_size("Masked Meower",1,1).
mana_value("Masked Meower",1).
cost_symbol("Masked Meower",1,r).
identity("Masked Meower",r).
printed("Masked Meower",type(creature)).
printed("Masked Meower",subtype(creature,"Spider")).
printed("Masked Meower",subtype(creature,"Cat")).
printed("Masked Meower",subtype(creature,"Hero")).
printed("Masked Meower",color(r)).
printed("Masked Meower",keyword("haste")).
printed("Masked Meower",ability(("Masked Meower",1))).
ability(("Masked Meower",1),activated).
cost(("Masked Meower",1),give(discard,1,filter(hand(you),anything))).
cost(("Masked Meower",1),give(sacrifice,1,filter(self,anything))).
instruction(("Masked Meower",1),1,game,draw).

card("Masked Vandal").
legal("Masked Vandal").
printed_size("Masked Vandal",1,3).
mana_value("Masked Vandal",2).
cost_symbol("Masked Vandal",1,g).
identity("Masked Vandal",g).
printed("Masked Vandal",type(creature)).
printed("Masked Vandal",subtype(creature,"Shapeshifter")).
printed("Masked Vandal",color(g)).
printed("Masked Vandal",keyword("changeling")).
printed("Masked Vandal",every(creature)).
printed("Masked Vandal",ability(("Masked Vandal",1))).
ability(("Masked Vandal",1),triggered).
targeted(("Masked Vandal",1)).
triggers(("Masked Vandal",1),enters(filter(self,anything))).
target(("Masked Vandal",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Masked Vandal",1),1,game,might(cards)).
instruction(("Masked Vandal",1),1,slot(1),might(presence)).

card("Maskwood Nexus").
legal("Maskwood Nexus").
mana_value("Maskwood Nexus",4).
printed("Maskwood Nexus",type(artifact)).
printed("Maskwood Nexus",ability(("Maskwood Nexus",1))).
ability(("Maskwood Nexus",1),static).
continuous(("Maskwood Nexus",1),1,filter(battlefield(you),type(creature)),always).
change(("Maskwood Nexus",1),1,add(every(creature))).
continuous(("Maskwood Nexus",1),2,filter(elsewhere(you),type(creature)),always).
change(("Maskwood Nexus",1),2,add(every(creature))).
printed("Maskwood Nexus",ability(("Maskwood Nexus",2))).
ability(("Maskwood Nexus",2),activated).
tap_cost(("Maskwood Nexus",2)).
instruction(("Maskwood Nexus",2),1,game,might(newcomers)).

card("Mass Appeal").
legal("Mass Appeal").
mana_value("Mass Appeal",3).
cost_symbol("Mass Appeal",1,u).
identity("Mass Appeal",u).
printed("Mass Appeal",type(sorcery)).
printed("Mass Appeal",color(u)).
printed("Mass Appeal",ability(("Mass Appeal",1))).
ability(("Mass Appeal",1),spell).
instruction(("Mass Appeal",1),1,game,might(cards)).

card("Mass Calcify").
legal("Mass Calcify").
mana_value("Mass Calcify",7).
cost_symbol("Mass Calcify",1,w).
cost_symbol("Mass Calcify",2,w).
identity("Mass Calcify",w).
printed("Mass Calcify",type(sorcery)).
printed("Mass Calcify",color(w)).
printed("Mass Calcify",ability(("Mass Calcify",1))).
ability(("Mass Calcify",1),spell).
instruction(("Mass Calcify",1),1,each(filter(battlefield(everyone),both(non(color(w)),type(creature)))),move(destroy)).

card("Mass Diminish").
legal("Mass Diminish").
mana_value("Mass Diminish",2).
cost_symbol("Mass Diminish",1,u).
identity("Mass Diminish",u).
printed("Mass Diminish",type(sorcery)).
printed("Mass Diminish",color(u)).
printed("Mass Diminish",keyword("flashback")).
printed("Mass Diminish",ability(("Mass Diminish",1))).
ability(("Mass Diminish",1),spell).
targeted(("Mass Diminish",1)).
lasting(("Mass Diminish",1)).
continuous(("Mass Diminish",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Mass Diminish",1),1,set_size(1,1)).
target(("Mass Diminish",1),1,1,1,unknown).
instruction(("Mass Diminish",1),1,all,might(size)).
instruction(("Mass Diminish",1),1,all,might(presence)).
instruction(("Mass Diminish",1),1,all,might(traits)).

card("Mass Hysteria").
legal("Mass Hysteria").
mana_value("Mass Hysteria",1).
cost_symbol("Mass Hysteria",1,r).
identity("Mass Hysteria",r).
printed("Mass Hysteria",type(enchantment)).
printed("Mass Hysteria",color(r)).
printed("Mass Hysteria",ability(("Mass Hysteria",1))).
ability(("Mass Hysteria",1),static).
continuous(("Mass Hysteria",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Mass Hysteria",1),1,add(keyword("haste"))).

card("Mass Manipulation").
legal("Mass Manipulation").
mana_value("Mass Manipulation",4).
cost_symbol("Mass Manipulation",1,u).
cost_symbol("Mass Manipulation",2,u).
cost_symbol("Mass Manipulation",3,u).
cost_symbol("Mass Manipulation",4,u).
identity("Mass Manipulation",u).
printed("Mass Manipulation",type(sorcery)).
printed("Mass Manipulation",color(u)).
printed("Mass Manipulation",ability(("Mass Manipulation",1))).
ability(("Mass Manipulation",1),spell).
targeted(("Mass Manipulation",1)).
lasting(("Mass Manipulation",1)).
continuous(("Mass Manipulation",1),1,filter(target,anything),always).
change(("Mass Manipulation",1),1,take_control).
target(("Mass Manipulation",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mass Manipulation",1),1,all,might(control)).
x_symbols("Mass Manipulation",2).

card("Mass Mutiny").
legal("Mass Mutiny").
mana_value("Mass Mutiny",5).
cost_symbol("Mass Mutiny",1,r).
cost_symbol("Mass Mutiny",2,r).
identity("Mass Mutiny",r).
printed("Mass Mutiny",type(sorcery)).
printed("Mass Mutiny",color(r)).
printed("Mass Mutiny",ability(("Mass Mutiny",1))).
ability(("Mass Mutiny",1),spell).
targeted(("Mass Mutiny",1)).
lasting(("Mass Mutiny",1)).
unmodelled(("Mass Mutiny",1),control,filter(target,anything)).
unmodelled(("Mass Mutiny",1),keyword("haste"),filter(target,anything)).
target(("Mass Mutiny",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Mass Mutiny",1),1,uncounted).
instruction(("Mass Mutiny",1),1,slot(1),might(control)).
instruction(("Mass Mutiny",1),1,slot(1),might(tapped)).
instruction(("Mass Mutiny",1),1,slot(1),might(brief(traits))).

card("Mass of Ghouls").
legal("Mass of Ghouls").
printed_size("Mass of Ghouls",5,3).
mana_value("Mass of Ghouls",5).
cost_symbol("Mass of Ghouls",1,b).
cost_symbol("Mass of Ghouls",2,b).
identity("Mass of Ghouls",b).
printed("Mass of Ghouls",type(creature)).
printed("Mass of Ghouls",subtype(creature,"Zombie")).
printed("Mass of Ghouls",subtype(creature,"Warrior")).
printed("Mass of Ghouls",color(b)).

card("Mass of Mysteries").
printed_size("Mass of Mysteries",5,5).
mana_value("Mass of Mysteries",5).
cost_symbol("Mass of Mysteries",1,w).
cost_symbol("Mass of Mysteries",2,u).
cost_symbol("Mass of Mysteries",3,b).
cost_symbol("Mass of Mysteries",4,r).
cost_symbol("Mass of Mysteries",5,g).
identity("Mass of Mysteries",w).
identity("Mass of Mysteries",u).
identity("Mass of Mysteries",b).
identity("Mass of Mysteries",r).
identity("Mass of Mysteries",g).
printed("Mass of Mysteries",supertype(legendary)).
printed("Mass of Mysteries",type(creature)).
printed("Mass of Mysteries",subtype(creature,"Elemental")).
printed("Mass of Mysteries",color(w)).
printed("Mass of Mysteries",color(u)).
printed("Mass of Mysteries",color(b)).
printed("Mass of Mysteries",color(r)).
printed("Mass of Mysteries",color(g)).
printed("Mass of Mysteries",keyword("first strike")).
printed("Mass of Mysteries",keyword("vigilance")).
printed("Mass of Mysteries",keyword("trample")).
printed("Mass of Mysteries",ability(("Mass of Mysteries",1))).
ability(("Mass of Mysteries",1),triggered).
targeted(("Mass of Mysteries",1)).
lasting(("Mass of Mysteries",1)).
continuous(("Mass of Mysteries",1),1,filter(target,anything),always).
change(("Mass of Mysteries",1),1,add(keyword("myriad"))).
may_trigger(("Mass of Mysteries",1),turn_ends(you)).
target(("Mass of Mysteries",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Elemental")))).
target_limit(("Mass of Mysteries",1),1,not_source).
instruction(("Mass of Mysteries",1),1,slot(1),grant("myriad")).

card("Mass Polymorph").
legal("Mass Polymorph").
mana_value("Mass Polymorph",6).
cost_symbol("Mass Polymorph",1,u).
identity("Mass Polymorph",u).
printed("Mass Polymorph",type(sorcery)).
printed("Mass Polymorph",color(u)).
printed("Mass Polymorph",ability(("Mass Polymorph",1))).
ability(("Mass Polymorph",1),spell).
instruction(("Mass Polymorph",1),1,future,might(anything)).

card("Mass Production").
legal("Mass Production").
mana_value("Mass Production",6).
cost_symbol("Mass Production",1,w).
identity("Mass Production",w).
printed("Mass Production",type(sorcery)).
printed("Mass Production",color(w)).
printed("Mass Production",ability(("Mass Production",1))).
ability(("Mass Production",1),spell).
instruction(("Mass Production",1),1,game,might(newcomers)).

card("Massacre").
legal("Massacre").
mana_value("Massacre",4).
cost_symbol("Massacre",1,b).
cost_symbol("Massacre",2,b).
identity("Massacre",b).
printed("Massacre",type(sorcery)).
printed("Massacre",color(b)).
printed("Massacre",ability(("Massacre",1))).
ability(("Massacre",1),spell).
lasting(("Massacre",1)).
continuous(("Massacre",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Massacre",1),1,boost(-2,-2)).
instruction(("Massacre",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Massacre Girl").
legal("Massacre Girl").
printed_size("Massacre Girl",4,4).
mana_value("Massacre Girl",5).
cost_symbol("Massacre Girl",1,b).
cost_symbol("Massacre Girl",2,b).
identity("Massacre Girl",b).
printed("Massacre Girl",supertype(legendary)).
printed("Massacre Girl",type(creature)).
printed("Massacre Girl",subtype(creature,"Human")).
printed("Massacre Girl",subtype(creature,"Assassin")).
printed("Massacre Girl",color(b)).
printed("Massacre Girl",keyword("menace")).
printed("Massacre Girl",ability(("Massacre Girl",1))).
ability(("Massacre Girl",1),triggered).
lasting(("Massacre Girl",1)).
unmodelled(("Massacre Girl",1),size,filter(except(battlefield(everyone),self),type(creature))).
triggers(("Massacre Girl",1),enters(filter(self,anything))).
instruction(("Massacre Girl",1),1,each(filter(except(battlefield(everyone),self),type(creature))),boost(-1,-1)).
instruction(("Massacre Girl",1),2,future,might(size)).
instruction(("Massacre Girl",1),2,future,might(presence)).

card("Massacre Girl, Known Killer").
legal("Massacre Girl, Known Killer").
printed_size("Massacre Girl, Known Killer",4,4).
mana_value("Massacre Girl, Known Killer",4).
cost_symbol("Massacre Girl, Known Killer",1,b).
cost_symbol("Massacre Girl, Known Killer",2,b).
identity("Massacre Girl, Known Killer",b).
printed("Massacre Girl, Known Killer",supertype(legendary)).
printed("Massacre Girl, Known Killer",type(creature)).
printed("Massacre Girl, Known Killer",subtype(creature,"Human")).
printed("Massacre Girl, Known Killer",subtype(creature,"Assassin")).
printed("Massacre Girl, Known Killer",color(b)).
printed("Massacre Girl, Known Killer",keyword("menace")).
printed("Massacre Girl, Known Killer",ability(("Massacre Girl, Known Killer",1))).
ability(("Massacre Girl, Known Killer",1),static).
continuous(("Massacre Girl, Known Killer",1),1,filter(battlefield(you),type(creature)),always).
change(("Massacre Girl, Known Killer",1),1,add(keyword("wither"))).
printed("Massacre Girl, Known Killer",ability(("Massacre Girl, Known Killer",2))).
ability(("Massacre Girl, Known Killer",2),triggered).
triggers(("Massacre Girl, Known Killer",2),dies(filter(battlefield(opponents),type(creature)))).
triggers_if(("Massacre Girl, Known Killer",2),unknown).
instruction(("Massacre Girl, Known Killer",2),1,game,draw).

card("Massacre Totem").
printed("Massacre Totem",type(artifact)).
printed("Massacre Totem",ability(("Massacre Totem",1))).
ability(("Massacre Totem",1),triggered).
may_trigger(("Massacre Totem",1),turn_begins(everyone)).
instruction(("Massacre Totem",1),1,future,might(anything)).
printed("Massacre Totem",ability(("Massacre Totem",2))).
ability(("Massacre Totem",2),triggered).
triggers(("Massacre Totem",2),dies(filter(self,anything))).
instruction(("Massacre Totem",2),1,all,might(presence)).
instruction(("Massacre Totem",2),1,game,might(cards)).

card("Massacre Wurm").
legal("Massacre Wurm").
printed_size("Massacre Wurm",6,5).
mana_value("Massacre Wurm",6).
cost_symbol("Massacre Wurm",1,b).
cost_symbol("Massacre Wurm",2,b).
cost_symbol("Massacre Wurm",3,b).
identity("Massacre Wurm",b).
printed("Massacre Wurm",type(creature)).
printed("Massacre Wurm",subtype(creature,"Phyrexian")).
printed("Massacre Wurm",subtype(creature,"Wurm")).
printed("Massacre Wurm",color(b)).
printed("Massacre Wurm",ability(("Massacre Wurm",1))).
ability(("Massacre Wurm",1),triggered).
lasting(("Massacre Wurm",1)).
continuous(("Massacre Wurm",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Massacre Wurm",1),1,boost(-2,-2)).
triggers(("Massacre Wurm",1),enters(filter(self,anything))).
instruction(("Massacre Wurm",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,-2)).
printed("Massacre Wurm",ability(("Massacre Wurm",2))).
ability(("Massacre Wurm",2),triggered).
triggers(("Massacre Wurm",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Massacre Wurm",2),1,game,might(life)).

card("Massive Might").
legal("Massive Might").
mana_value("Massive Might",1).
cost_symbol("Massive Might",1,g).
identity("Massive Might",g).
printed("Massive Might",type(instant)).
printed("Massive Might",color(g)).
printed("Massive Might",ability(("Massive Might",1))).
ability(("Massive Might",1),spell).
targeted(("Massive Might",1)).
lasting(("Massive Might",1)).
continuous(("Massive Might",1),1,filter(target,anything),always).
change(("Massive Might",1),1,boost(2,2)).
change(("Massive Might",1),1,add(keyword("trample"))).
target(("Massive Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Massive Might",1),1,slot(1),boost(2,2)).
instruction(("Massive Might",1),1,slot(1),grant("trample")).

card("Massive Raid").
legal("Massive Raid").
mana_value("Massive Raid",3).
cost_symbol("Massive Raid",1,r).
cost_symbol("Massive Raid",2,r).
identity("Massive Raid",r).
printed("Massive Raid",type(instant)).
printed("Massive Raid",color(r)).
printed("Massive Raid",ability(("Massive Raid",1))).
ability(("Massive Raid",1),spell).
targeted(("Massive Raid",1)).
target(("Massive Raid",1),1,1,1,any).
instruction(("Massive Raid",1),1,slot(1),might(damage)).
instruction(("Massive Raid",1),1,game,might(life)).

card("Master Apothecary").
legal("Master Apothecary").
printed_size("Master Apothecary",2,2).
mana_value("Master Apothecary",3).
cost_symbol("Master Apothecary",1,w).
cost_symbol("Master Apothecary",2,w).
cost_symbol("Master Apothecary",3,w).
identity("Master Apothecary",w).
printed("Master Apothecary",type(creature)).
printed("Master Apothecary",subtype(creature,"Human")).
printed("Master Apothecary",subtype(creature,"Cleric")).
printed("Master Apothecary",color(w)).
printed("Master Apothecary",ability(("Master Apothecary",1))).
ability(("Master Apothecary",1),activated).
targeted(("Master Apothecary",1)).
cost(("Master Apothecary",1),give(tap,1,filter(battlefield(you),subtype(creature,"Cleric")))).
target(("Master Apothecary",1),1,1,1,any).
instruction(("Master Apothecary",1),1,future,might(shield)).

card("Master Biomancer").
legal("Master Biomancer").
printed_size("Master Biomancer",2,4).
mana_value("Master Biomancer",4).
cost_symbol("Master Biomancer",1,g).
cost_symbol("Master Biomancer",2,u).
identity("Master Biomancer",u).
identity("Master Biomancer",g).
printed("Master Biomancer",type(creature)).
printed("Master Biomancer",subtype(creature,"Elf")).
printed("Master Biomancer",subtype(creature,"Wizard")).
printed("Master Biomancer",color(u)).
printed("Master Biomancer",color(g)).
printed("Master Biomancer",ability(("Master Biomancer",1))).
ability(("Master Biomancer",1),static).
governs(("Master Biomancer",1),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).

card("Master Chef").
legal("Master Chef").
mana_value("Master Chef",3).
cost_symbol("Master Chef",1,g).
identity("Master Chef",g).
printed("Master Chef",supertype(legendary)).
printed("Master Chef",type(enchantment)).
printed("Master Chef",subtype(enchantment,"Background")).
printed("Master Chef",color(g)).
printed("Master Chef",ability(("Master Chef",1))).
ability(("Master Chef",1),static).
ability(("Master Chef",2),static).
on_entering(("Master Chef",2)).
instruction(("Master Chef",2),1,self,put("+1/+1",1)).
ability(("Master Chef",3),static).
governs(("Master Chef",3),enters_with("+1/+1"),filter(except(battlefield(you),self),type(creature)),always).
continuous(("Master Chef",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Master Chef",1),1,add(ability(("Master Chef",2)))).
change(("Master Chef",1),1,add(ability(("Master Chef",3)))).

card("Master Decoy").
legal("Master Decoy").
printed_size("Master Decoy",1,2).
mana_value("Master Decoy",2).
cost_symbol("Master Decoy",1,w).
identity("Master Decoy",w).
printed("Master Decoy",type(creature)).
printed("Master Decoy",subtype(creature,"Human")).
printed("Master Decoy",subtype(creature,"Soldier")).
printed("Master Decoy",color(w)).
printed("Master Decoy",ability(("Master Decoy",1))).
ability(("Master Decoy",1),activated).
tap_cost(("Master Decoy",1)).
targeted(("Master Decoy",1)).
target(("Master Decoy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Master Decoy",1),1,slot(1),tap).

card("Master Healer").
legal("Master Healer").
printed_size("Master Healer",1,4).
mana_value("Master Healer",5).
cost_symbol("Master Healer",1,w).
identity("Master Healer",w).
printed("Master Healer",type(creature)).
printed("Master Healer",subtype(creature,"Human")).
printed("Master Healer",subtype(creature,"Cleric")).
printed("Master Healer",color(w)).
printed("Master Healer",ability(("Master Healer",1))).
ability(("Master Healer",1),activated).
tap_cost(("Master Healer",1)).
targeted(("Master Healer",1)).
target(("Master Healer",1),1,1,1,any).
instruction(("Master Healer",1),1,future,might(shield)).

card("Master of Arms").
legal("Master of Arms").
printed_size("Master of Arms",2,2).
mana_value("Master of Arms",3).
cost_symbol("Master of Arms",1,w).
identity("Master of Arms",w).
printed("Master of Arms",type(creature)).
printed("Master of Arms",subtype(creature,"Human")).
printed("Master of Arms",subtype(creature,"Soldier")).
printed("Master of Arms",color(w)).
printed("Master of Arms",keyword("first strike")).
printed("Master of Arms",ability(("Master of Arms",1))).
ability(("Master of Arms",1),activated).
targeted(("Master of Arms",1)).
target(("Master of Arms",1),1,1,1,permanent(filter(self,anything))).
instruction(("Master of Arms",1),1,slot(1),tap).

card("Master of Ceremonies").
legal("Master of Ceremonies").
printed_size("Master of Ceremonies",3,4).
mana_value("Master of Ceremonies",4).
cost_symbol("Master of Ceremonies",1,w).
identity("Master of Ceremonies",w).
printed("Master of Ceremonies",type(creature)).
printed("Master of Ceremonies",subtype(creature,"Rhino")).
printed("Master of Ceremonies",subtype(creature,"Druid")).
printed("Master of Ceremonies",color(w)).
printed("Master of Ceremonies",ability(("Master of Ceremonies",1))).
ability(("Master of Ceremonies",1),triggered).
may_trigger(("Master of Ceremonies",1),turn_begins(you)).
instruction(("Master of Ceremonies",1),1,game,might(newcomers)).
instruction(("Master of Ceremonies",1),1,game,might(cards)).

card("Master of Cruelties").
legal("Master of Cruelties").
printed_size("Master of Cruelties",1,4).
mana_value("Master of Cruelties",5).
cost_symbol("Master of Cruelties",1,b).
cost_symbol("Master of Cruelties",2,r).
identity("Master of Cruelties",b).
identity("Master of Cruelties",r).
printed("Master of Cruelties",type(creature)).
printed("Master of Cruelties",subtype(creature,"Demon")).
printed("Master of Cruelties",color(b)).
printed("Master of Cruelties",color(r)).
printed("Master of Cruelties",keyword("first strike")).
printed("Master of Cruelties",keyword("deathtouch")).
printed("Master of Cruelties",ability(("Master of Cruelties",1))).
ability(("Master of Cruelties",1),static).
printed("Master of Cruelties",ability(("Master of Cruelties",2))).
ability(("Master of Cruelties",2),triggered).

card("Master of Dark Rites").
legal("Master of Dark Rites").
printed_size("Master of Dark Rites",1,1).
mana_value("Master of Dark Rites",1).
cost_symbol("Master of Dark Rites",1,b).
identity("Master of Dark Rites",b).
printed("Master of Dark Rites",type(creature)).
printed("Master of Dark Rites",subtype(creature,"Vampire")).
printed("Master of Dark Rites",subtype(creature,"Cleric")).
printed("Master of Dark Rites",color(b)).
printed("Master of Dark Rites",ability(("Master of Dark Rites",1))).
ability(("Master of Dark Rites",1),activated).
tap_cost(("Master of Dark Rites",1)).
adds(("Master of Dark Rites",1),mana(b,3)).
spending(("Master of Dark Rites",1),only_to(cast(either(either(subtype(creature,"Vampire"),subtype(creature,"Cleric")),subtype(creature,"Demon"))))).
cost(("Master of Dark Rites",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Master of Dark Rites",1),1,game,might(mana)).

card("Master of Death").
legal("Master of Death").
printed_size("Master of Death",3,1).
mana_value("Master of Death",3).
cost_symbol("Master of Death",1,u).
cost_symbol("Master of Death",2,b).
identity("Master of Death",u).
identity("Master of Death",b).
printed("Master of Death",type(creature)).
printed("Master of Death",subtype(creature,"Zombie")).
printed("Master of Death",subtype(creature,"Wizard")).
printed("Master of Death",color(u)).
printed("Master of Death",color(b)).
printed("Master of Death",ability(("Master of Death",1))).
ability(("Master of Death",1),triggered).
triggers(("Master of Death",1),enters(filter(self,anything))).
instruction(("Master of Death",1),1,game,might(cards)).
printed("Master of Death",ability(("Master of Death",2))).
ability(("Master of Death",2),triggered).
may_trigger(("Master of Death",2),turn_begins(you)).
works_elsewhere(("Master of Death",2)).
triggers_if(("Master of Death",2),unknown).
instruction(("Master of Death",2),1,game,might(life)).
instruction(("Master of Death",2),1,game,might(cards)).

card("Master of Diversion").
legal("Master of Diversion").
printed_size("Master of Diversion",2,2).
mana_value("Master of Diversion",3).
cost_symbol("Master of Diversion",1,w).
identity("Master of Diversion",w).
printed("Master of Diversion",type(creature)).
printed("Master of Diversion",subtype(creature,"Human")).
printed("Master of Diversion",subtype(creature,"Scout")).
printed("Master of Diversion",color(w)).
printed("Master of Diversion",ability(("Master of Diversion",1))).
ability(("Master of Diversion",1),triggered).
targeted(("Master of Diversion",1)).

card("Master of Etherium").
legal("Master of Etherium").
printed_size("Master of Etherium",0,0).
mana_value("Master of Etherium",3).
cost_symbol("Master of Etherium",1,u).
identity("Master of Etherium",u).
printed("Master of Etherium",type(artifact)).
printed("Master of Etherium",type(creature)).
printed("Master of Etherium",subtype(creature,"Vedalken")).
printed("Master of Etherium",subtype(creature,"Wizard")).
printed("Master of Etherium",color(u)).
printed("Master of Etherium",ability(("Master of Etherium",1))).
ability(("Master of Etherium",1),static).
continuous(("Master of Etherium",1),1,filter(self,anything),always).
change(("Master of Etherium",1),1,define_size(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
printed("Master of Etherium",ability(("Master of Etherium",2))).
ability(("Master of Etherium",2),static).
continuous(("Master of Etherium",2),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Master of Etherium",2),1,boost(1,1)).
frail("Master of Etherium").

card("Master of Pearls").
legal("Master of Pearls").
printed_size("Master of Pearls",2,2).
mana_value("Master of Pearls",2).
cost_symbol("Master of Pearls",1,w).
identity("Master of Pearls",w).
printed("Master of Pearls",type(creature)).
printed("Master of Pearls",subtype(creature,"Human")).
printed("Master of Pearls",subtype(creature,"Monk")).
printed("Master of Pearls",color(w)).
printed("Master of Pearls",keyword("morph")).
printed("Master of Pearls",ability(("Master of Pearls",1))).
ability(("Master of Pearls",1),triggered).
lasting(("Master of Pearls",1)).
continuous(("Master of Pearls",1),1,filter(battlefield(you),type(creature)),always).
change(("Master of Pearls",1),1,boost(2,2)).

card("Master of Predicaments").
legal("Master of Predicaments").
printed_size("Master of Predicaments",4,4).
mana_value("Master of Predicaments",5).
cost_symbol("Master of Predicaments",1,u).
cost_symbol("Master of Predicaments",2,u).
identity("Master of Predicaments",u).
printed("Master of Predicaments",type(creature)).
printed("Master of Predicaments",subtype(creature,"Sphinx")).
printed("Master of Predicaments",color(u)).
printed("Master of Predicaments",keyword("flying")).
printed("Master of Predicaments",ability(("Master of Predicaments",1))).
ability(("Master of Predicaments",1),triggered).

card("Master of the Feast").
legal("Master of the Feast").
printed_size("Master of the Feast",5,5).
mana_value("Master of the Feast",3).
cost_symbol("Master of the Feast",1,b).
cost_symbol("Master of the Feast",2,b).
identity("Master of the Feast",b).
printed("Master of the Feast",type(enchantment)).
printed("Master of the Feast",type(creature)).
printed("Master of the Feast",subtype(creature,"Demon")).
printed("Master of the Feast",color(b)).
printed("Master of the Feast",keyword("flying")).
printed("Master of the Feast",ability(("Master of the Feast",1))).
ability(("Master of the Feast",1),triggered).
may_trigger(("Master of the Feast",1),turn_begins(you)).
instruction(("Master of the Feast",1),1,game,might(cards)).

card("Master of the Hunt").
legal("Master of the Hunt").
printed_size("Master of the Hunt",2,2).
mana_value("Master of the Hunt",4).
cost_symbol("Master of the Hunt",1,g).
cost_symbol("Master of the Hunt",2,g).
identity("Master of the Hunt",g).
printed("Master of the Hunt",type(creature)).
printed("Master of the Hunt",subtype(creature,"Human")).
printed("Master of the Hunt",color(g)).
printed("Master of the Hunt",ability(("Master of the Hunt",1))).
ability(("Master of the Hunt",1),activated).
lasting(("Master of the Hunt",1)).
ability(("Master of the Hunt",2),static).
continuous(("Master of the Hunt",1),1,filter(target,anything),always).
change(("Master of the Hunt",1),1,add(ability(("Master of the Hunt",2)))).
unmodelled(("Master of the Hunt",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Master of the Hunt",1),subtypes(creature),filter(battlefield(everyone),anything)).
instruction(("Master of the Hunt",1),1,future,might(anything)).

card("Master of the Pearl Trident").
legal("Master of the Pearl Trident").
printed_size("Master of the Pearl Trident",2,2).
mana_value("Master of the Pearl Trident",2).
cost_symbol("Master of the Pearl Trident",1,u).
cost_symbol("Master of the Pearl Trident",2,u).
identity("Master of the Pearl Trident",u).
printed("Master of the Pearl Trident",type(creature)).
printed("Master of the Pearl Trident",subtype(creature,"Merfolk")).
printed("Master of the Pearl Trident",color(u)).
printed("Master of the Pearl Trident",ability(("Master of the Pearl Trident",1))).
ability(("Master of the Pearl Trident",1),static).
continuous(("Master of the Pearl Trident",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Merfolk"),type(creature))),always).
change(("Master of the Pearl Trident",1),1,boost(1,1)).
change(("Master of the Pearl Trident",1),1,add(keyword("islandwalk"))).

card("Master of the Veil").
legal("Master of the Veil").
printed_size("Master of the Veil",2,3).
mana_value("Master of the Veil",4).
cost_symbol("Master of the Veil",1,u).
cost_symbol("Master of the Veil",2,u).
identity("Master of the Veil",u).
printed("Master of the Veil",type(creature)).
printed("Master of the Veil",subtype(creature,"Human")).
printed("Master of the Veil",subtype(creature,"Wizard")).
printed("Master of the Veil",color(u)).
printed("Master of the Veil",keyword("morph")).
printed("Master of the Veil",ability(("Master of the Veil",1))).
ability(("Master of the Veil",1),triggered).
targeted(("Master of the Veil",1)).

card("Master of the Wild Hunt").
legal("Master of the Wild Hunt").
printed_size("Master of the Wild Hunt",3,3).
mana_value("Master of the Wild Hunt",4).
cost_symbol("Master of the Wild Hunt",1,g).
cost_symbol("Master of the Wild Hunt",2,g).
identity("Master of the Wild Hunt",g).
printed("Master of the Wild Hunt",type(creature)).
printed("Master of the Wild Hunt",subtype(creature,"Human")).
printed("Master of the Wild Hunt",subtype(creature,"Shaman")).
printed("Master of the Wild Hunt",color(g)).
printed("Master of the Wild Hunt",ability(("Master of the Wild Hunt",1))).
ability(("Master of the Wild Hunt",1),triggered).
may_trigger(("Master of the Wild Hunt",1),turn_begins(you)).
instruction(("Master of the Wild Hunt",1),1,game,might(newcomers)).
printed("Master of the Wild Hunt",ability(("Master of the Wild Hunt",2))).
ability(("Master of the Wild Hunt",2),activated).
tap_cost(("Master of the Wild Hunt",2)).
targeted(("Master of the Wild Hunt",2)).
target(("Master of the Wild Hunt",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Master of the Wild Hunt",2),1,each(filter(except(battlefield(you),tapped),both(subtype(creature,"Wolf"),type(creature)))),tap).
instruction(("Master of the Wild Hunt",2),2,all,might(damage)).
instruction(("Master of the Wild Hunt",2),2,game,might(life)).

card("Master of the Wild Hunt Avatar").
printed("Master of the Wild Hunt Avatar",type(vanguard)).
printed("Master of the Wild Hunt Avatar",ability(("Master of the Wild Hunt Avatar",1))).
ability(("Master of the Wild Hunt Avatar",1),activated).
instruction(("Master of the Wild Hunt Avatar",1),1,game,might(newcomers)).

card("Master of Waves").
legal("Master of Waves").
printed_size("Master of Waves",2,1).
mana_value("Master of Waves",4).
cost_symbol("Master of Waves",1,u).
identity("Master of Waves",u).
printed("Master of Waves",type(creature)).
printed("Master of Waves",subtype(creature,"Merfolk")).
printed("Master of Waves",subtype(creature,"Wizard")).
printed("Master of Waves",color(u)).
printed("Master of Waves",keyword("protection from red")).
printed("Master of Waves",ability(("Master of Waves",1))).
ability(("Master of Waves",1),static).
continuous(("Master of Waves",1),1,filter(battlefield(you),both(subtype(creature,"Elemental"),type(creature))),always).
change(("Master of Waves",1),1,boost(1,1)).
printed("Master of Waves",ability(("Master of Waves",2))).
ability(("Master of Waves",2),triggered).
triggers(("Master of Waves",2),enters(filter(self,anything))).
instruction(("Master of Waves",2),1,game,might(newcomers)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Master of Winds").
legal("Master of Winds").
printed_size("Master of Winds",1,4).
mana_value("Master of Winds",4).
cost_symbol("Master of Winds",1,u).
cost_symbol("Master of Winds",2,u).
identity("Master of Winds",u).
printed("Master of Winds",type(creature)).
printed("Master of Winds",subtype(creature,"Sphinx")).
printed("Master of Winds",subtype(creature,"Wizard")).
printed("Master of Winds",color(u)).
printed("Master of Winds",keyword("flying")).
printed("Master of Winds",ability(("Master of Winds",1))).
ability(("Master of Winds",1),triggered).
triggers(("Master of Winds",1),enters(filter(self,anything))).
instruction(("Master of Winds",1),1,game,draw).
instruction(("Master of Winds",1),2,game,might(cards)).
printed("Master of Winds",ability(("Master of Winds",2))).
ability(("Master of Winds",2),triggered).
lasting(("Master of Winds",2)).
unmodelled(("Master of Winds",2),size,filter(battlefield(everyone),anything)).
triggers(("Master of Winds",2),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("Master of Winds",2),1,self,might(brief(size))).
instruction(("Master of Winds",2),1,self,might(presence)).
instruction(("Master of Winds",2),1,self,might(brief(traits))).
instruction(("Master of Winds",2),1,self,might(counters)).

card("Master Pakku").
printed_size("Master Pakku",1,3).
mana_value("Master Pakku",2).
cost_symbol("Master Pakku",1,u).
identity("Master Pakku",u).
printed("Master Pakku",supertype(legendary)).
printed("Master Pakku",type(creature)).
printed("Master Pakku",subtype(creature,"Human")).
printed("Master Pakku",subtype(creature,"Advisor")).
printed("Master Pakku",subtype(creature,"Ally")).
printed("Master Pakku",color(u)).
printed("Master Pakku",keyword("prowess")).
printed("Master Pakku",ability(("Master Pakku",1))).
ability(("Master Pakku",1),triggered).
targeted(("Master Pakku",1)).
triggers(("Master Pakku",1),taps(filter(self,anything))).
target(("Master Pakku",1),1,1,1,player(everyone)).
instruction(("Master Pakku",1),1,game,might(cards)).
other_trigger(("Master Pakku",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Master Pakku",1),1,other).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Master Piandao").
printed_size("Master Piandao",4,4).
mana_value("Master Piandao",5).
cost_symbol("Master Piandao",1,w).
identity("Master Piandao",w).
printed("Master Piandao",supertype(legendary)).
printed("Master Piandao",type(creature)).
printed("Master Piandao",subtype(creature,"Human")).
printed("Master Piandao",subtype(creature,"Warrior")).
printed("Master Piandao",subtype(creature,"Ally")).
printed("Master Piandao",color(w)).
printed("Master Piandao",keyword("first strike")).
printed("Master Piandao",ability(("Master Piandao",1))).
ability(("Master Piandao",1),triggered).

card("Master Skald").
legal("Master Skald").
printed_size("Master Skald",4,4).
mana_value("Master Skald",5).
cost_symbol("Master Skald",1,w).
identity("Master Skald",w).
printed("Master Skald",type(creature)).
printed("Master Skald",subtype(creature,"Dwarf")).
printed("Master Skald",subtype(creature,"Warrior")).
printed("Master Skald",color(w)).
printed("Master Skald",ability(("Master Skald",1))).
ability(("Master Skald",1),triggered).
targeted(("Master Skald",1)).
triggers(("Master Skald",1),enters(filter(self,anything))).
target(("Master Skald",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
instruction(("Master Skald",1),1,game,might(cards)).
instruction(("Master Skald",1),1,slot(1),might(presence)).

card("Master Splicer").
legal("Master Splicer").
printed_size("Master Splicer",1,1).
mana_value("Master Splicer",4).
cost_symbol("Master Splicer",1,w).
identity("Master Splicer",w).
printed("Master Splicer",type(creature)).
printed("Master Splicer",subtype(creature,"Phyrexian")).
printed("Master Splicer",subtype(creature,"Human")).
printed("Master Splicer",subtype(creature,"Artificer")).
printed("Master Splicer",color(w)).
printed("Master Splicer",ability(("Master Splicer",1))).
ability(("Master Splicer",1),triggered).
triggers(("Master Splicer",1),enters(filter(self,anything))).
instruction(("Master Splicer",1),1,game,might(newcomers)).
printed("Master Splicer",ability(("Master Splicer",2))).
ability(("Master Splicer",2),static).
continuous(("Master Splicer",2),1,filter(battlefield(you),subtype(creature,"Golem")),always).
change(("Master Splicer",2),1,boost(1,1)).

card("Master Symmetrist").
legal("Master Symmetrist").
printed_size("Master Symmetrist",4,4).
mana_value("Master Symmetrist",4).
cost_symbol("Master Symmetrist",1,g).
cost_symbol("Master Symmetrist",2,g).
identity("Master Symmetrist",g).
printed("Master Symmetrist",type(creature)).
printed("Master Symmetrist",subtype(creature,"Rhino")).
printed("Master Symmetrist",subtype(creature,"Druid")).
printed("Master Symmetrist",color(g)).
printed("Master Symmetrist",keyword("reach")).
printed("Master Symmetrist",ability(("Master Symmetrist",1))).
ability(("Master Symmetrist",1),triggered).
lasting(("Master Symmetrist",1)).
continuous(("Master Symmetrist",1),1,filter(target,anything),always).
change(("Master Symmetrist",1),1,add(keyword("trample"))).

card("Master the Way").
legal("Master the Way").
mana_value("Master the Way",5).
cost_symbol("Master the Way",1,u).
cost_symbol("Master the Way",2,r).
identity("Master the Way",u).
identity("Master the Way",r).
printed("Master the Way",type(sorcery)).
printed("Master the Way",color(u)).
printed("Master the Way",color(r)).
printed("Master the Way",ability(("Master the Way",1))).
ability(("Master the Way",1),spell).
targeted(("Master the Way",1)).
target(("Master the Way",1),1,1,1,any).
instruction(("Master the Way",1),1,game,draw).
instruction(("Master the Way",1),2,slot(1),might(damage)).
instruction(("Master the Way",1),2,game,might(life)).

card("Master Thief").
legal("Master Thief").
printed_size("Master Thief",2,2).
mana_value("Master Thief",4).
cost_symbol("Master Thief",1,u).
cost_symbol("Master Thief",2,u).
identity("Master Thief",u).
printed("Master Thief",type(creature)).
printed("Master Thief",subtype(creature,"Human")).
printed("Master Thief",subtype(creature,"Rogue")).
printed("Master Thief",color(u)).
printed("Master Thief",ability(("Master Thief",1))).
ability(("Master Thief",1),triggered).
targeted(("Master Thief",1)).
lasting(("Master Thief",1)).
continuous(("Master Thief",1),1,filter(target,anything),always).
change(("Master Thief",1),1,take_control).
triggers(("Master Thief",1),enters(filter(self,anything))).
target(("Master Thief",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Master Thief",1),1,slot(1),might(control)).
instruction(("Master Thief",1),1,self,might(control)).

card("Master Transmuter").
legal("Master Transmuter").
printed_size("Master Transmuter",1,2).
mana_value("Master Transmuter",4).
cost_symbol("Master Transmuter",1,u).
identity("Master Transmuter",u).
printed("Master Transmuter",type(artifact)).
printed("Master Transmuter",type(creature)).
printed("Master Transmuter",subtype(creature,"Human")).
printed("Master Transmuter",subtype(creature,"Artificer")).
printed("Master Transmuter",color(u)).
printed("Master Transmuter",ability(("Master Transmuter",1))).
ability(("Master Transmuter",1),activated).
tap_cost(("Master Transmuter",1)).
cost(("Master Transmuter",1),give(bounce,1,filter(battlefield(you),type(artifact)))).
instruction(("Master Transmuter",1),1,future,might(anything)).

card("Master Trinketeer").
legal("Master Trinketeer").
printed_size("Master Trinketeer",3,2).
mana_value("Master Trinketeer",3).
cost_symbol("Master Trinketeer",1,w).
identity("Master Trinketeer",w).
printed("Master Trinketeer",type(creature)).
printed("Master Trinketeer",subtype(creature,"Dwarf")).
printed("Master Trinketeer",subtype(creature,"Artificer")).
printed("Master Trinketeer",color(w)).
printed("Master Trinketeer",ability(("Master Trinketeer",1))).
ability(("Master Trinketeer",1),static).
continuous(("Master Trinketeer",1),1,filter(battlefield(you),either(subtype(creature,"Servo"),subtype(creature,"Thopter"))),always).
change(("Master Trinketeer",1),1,boost(1,1)).
printed("Master Trinketeer",ability(("Master Trinketeer",2))).
ability(("Master Trinketeer",2),activated).
instruction(("Master Trinketeer",2),1,game,might(newcomers)).

card("Master Warcraft").
legal("Master Warcraft").
mana_value("Master Warcraft",4).
cost_symbol("Master Warcraft",1,r).
cost_symbol("Master Warcraft",1,w).
cost_symbol("Master Warcraft",2,r).
cost_symbol("Master Warcraft",2,w).
identity("Master Warcraft",w).
identity("Master Warcraft",r).
printed("Master Warcraft",type(instant)).
printed("Master Warcraft",color(w)).
printed("Master Warcraft",color(r)).
printed("Master Warcraft",ability(("Master Warcraft",1))).
ability(("Master Warcraft",1),spell).

card("Mastercraft Raptor").
legal("Mastercraft Raptor").
printed_size("Mastercraft Raptor",0,4).
mana_value("Mastercraft Raptor",2).
costless("Mastercraft Raptor").
identity("Mastercraft Raptor",r).
printed("Mastercraft Raptor",type(artifact)).
printed("Mastercraft Raptor",type(creature)).
printed("Mastercraft Raptor",subtype(creature,"Dinosaur")).
printed("Mastercraft Raptor",color(r)).
printed("Mastercraft Raptor",ability(("Mastercraft Raptor",1))).
ability(("Mastercraft Raptor",1),static).
unmodelled(("Mastercraft Raptor",1),size,filter(self,anything)).
face_of("Mastercraft Raptor","Saheeli's Lattice // Mastercraft Raptor",2).

card("Masterful Flourish").
mana_value("Masterful Flourish",1).
cost_symbol("Masterful Flourish",1,b).
identity("Masterful Flourish",b).
printed("Masterful Flourish",type(instant)).
printed("Masterful Flourish",color(b)).
printed("Masterful Flourish",ability(("Masterful Flourish",1))).
ability(("Masterful Flourish",1),spell).
targeted(("Masterful Flourish",1)).
lasting(("Masterful Flourish",1)).
continuous(("Masterful Flourish",1),1,filter(target,anything),always).
change(("Masterful Flourish",1),1,boost(1,0)).
change(("Masterful Flourish",1),1,add(keyword("indestructible"))).
target(("Masterful Flourish",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Masterful Flourish",1),1,slot(1),boost(1,0)).
instruction(("Masterful Flourish",1),1,slot(1),grant("indestructible")).

card("Masterful Ninja").
printed_size("Masterful Ninja",1,1).
mana_value("Masterful Ninja",3).
cost_symbol("Masterful Ninja",1,b).
identity("Masterful Ninja",b).
printed("Masterful Ninja",type(creature)).
printed("Masterful Ninja",subtype(creature,"Troll")).
printed("Masterful Ninja",subtype(creature,"Ninja")).
printed("Masterful Ninja",color(b)).
printed("Masterful Ninja",keyword("haste")).
printed("Masterful Ninja",ability(("Masterful Ninja",1))).
ability(("Masterful Ninja",1),activated).
lasting(("Masterful Ninja",1)).
on_source(("Masterful Ninja",1)).
unmodelled(("Masterful Ninja",1),types,filter(target,anything)).
unmodelled(("Masterful Ninja",1),colors,filter(target,anything)).
unmodelled(("Masterful Ninja",1),abilities,filter(target,anything)).
unmodelled(("Masterful Ninja",1),size,filter(target,anything)).
unmodelled(("Masterful Ninja",1),name,filter(target,anything)).
cost(("Masterful Ninja",1),give(reveal,1,filter(self,anything))).
restriction(("Masterful Ninja",1),elsewhere).
printed("Masterful Ninja",ability(("Masterful Ninja",2))).
ability(("Masterful Ninja",2),activated).
lasting(("Masterful Ninja",2)).
on_source(("Masterful Ninja",2)).
continuous(("Masterful Ninja",2),1,filter(target,anything),always).
change(("Masterful Ninja",2),1,boost(1,1)).
instruction(("Masterful Ninja",2),1,self,boost(1,1)).

card("Masterful Replication").
legal("Masterful Replication").
mana_value("Masterful Replication",6).
cost_symbol("Masterful Replication",1,u).
identity("Masterful Replication",u).
printed("Masterful Replication",type(instant)).
printed("Masterful Replication",color(u)).
printed("Masterful Replication",ability(("Masterful Replication",1))).
ability(("Masterful Replication",1),spell).
targeted(("Masterful Replication",1)).
lasting(("Masterful Replication",1)).
unmodelled(("Masterful Replication",1),types,filter(except(battlefield(you),self),type(artifact))).
unmodelled(("Masterful Replication",1),colors,filter(except(battlefield(you),self),type(artifact))).
unmodelled(("Masterful Replication",1),abilities,filter(except(battlefield(you),self),type(artifact))).
unmodelled(("Masterful Replication",1),size,filter(except(battlefield(you),self),type(artifact))).
unmodelled(("Masterful Replication",1),name,filter(except(battlefield(you),self),type(artifact))).
mode_target(("Masterful Replication",1),1,permanent(filter(battlefield(you),type(artifact)))).
target(("Masterful Replication",1),1,0,1,permanent(filter(battlefield(you),type(artifact)))).
target_limit(("Masterful Replication",1),1,modal).
instruction(("Masterful Replication",1),1,future,might(anything)).

card("Mastermind Plum").
legal("Mastermind Plum").
printed_size("Mastermind Plum",2,2).
mana_value("Mastermind Plum",3).
cost_symbol("Mastermind Plum",1,b).
identity("Mastermind Plum",b).
printed("Mastermind Plum",supertype(legendary)).
printed("Mastermind Plum",type(creature)).
printed("Mastermind Plum",subtype(creature,"Human")).
printed("Mastermind Plum",subtype(creature,"Wizard")).
printed("Mastermind Plum",color(b)).
printed("Mastermind Plum",ability(("Mastermind Plum",1))).
ability(("Mastermind Plum",1),triggered).
targeted(("Mastermind Plum",1)).
printed("Mastermind Plum",ability(("Mastermind Plum",2))).
ability(("Mastermind Plum",2),triggered).
triggers(("Mastermind Plum",2),cast(you,filter(self,anything))).
triggers_if(("Mastermind Plum",2),unknown).
instruction(("Mastermind Plum",2),1,game,draw).
instruction(("Mastermind Plum",2),2,players(you),lose_life(1)).

card("Mastermind's Acquisition").
legal("Mastermind's Acquisition").
mana_value("Mastermind's Acquisition",4).
cost_symbol("Mastermind's Acquisition",1,b).
cost_symbol("Mastermind's Acquisition",2,b).
identity("Mastermind's Acquisition",b).
printed("Mastermind's Acquisition",type(sorcery)).
printed("Mastermind's Acquisition",color(b)).
printed("Mastermind's Acquisition",ability(("Mastermind's Acquisition",1))).
ability(("Mastermind's Acquisition",1),spell).
instruction(("Mastermind's Acquisition",1),1,game,might(cards)).

card("Masterpiece Vault").
mana_value("Masterpiece Vault",3).
printed("Masterpiece Vault",type(artifact)).
printed("Masterpiece Vault",ability(("Masterpiece Vault",1))).
ability(("Masterpiece Vault",1),triggered).
triggers(("Masterpiece Vault",1),dies(filter(self,anything))).
instruction(("Masterpiece Vault",1),1,future,might(anything)).
printed("Masterpiece Vault",ability(("Masterpiece Vault",2))).
ability(("Masterpiece Vault",2),activated).
instruction(("Masterpiece Vault",2),1,self,move(sacrifice)).

card("Master's Call").
legal("Master's Call").
mana_value("Master's Call",3).
cost_symbol("Master's Call",1,w).
identity("Master's Call",w).
printed("Master's Call",type(instant)).
printed("Master's Call",color(w)).
printed("Master's Call",ability(("Master's Call",1))).
ability(("Master's Call",1),spell).
instruction(("Master's Call",1),1,game,might(newcomers)).

card("Master's Guidance").
mana_value("Master's Guidance",3).
cost_symbol("Master's Guidance",1,g).
identity("Master's Guidance",g).
printed("Master's Guidance",type(enchantment)).
printed("Master's Guidance",color(g)).
printed("Master's Guidance",ability(("Master's Guidance",1))).
ability(("Master's Guidance",1),triggered).
targeted(("Master's Guidance",1)).
printed("Master's Guidance",ability(("Master's Guidance",2))).
ability(("Master's Guidance",2),triggered).
may_trigger(("Master's Guidance",2),turn_ends(you)).
triggers_if(("Master's Guidance",2),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Master's Guidance",2),1,game,draw).

card("Master's Guide-Mural").
legal("Master's Guide-Mural").
mana_value("Master's Guide-Mural",5).
cost_symbol("Master's Guide-Mural",1,w).
cost_symbol("Master's Guide-Mural",2,u).
identity("Master's Guide-Mural",w).
identity("Master's Guide-Mural",u).
printed("Master's Guide-Mural",type(artifact)).
printed("Master's Guide-Mural",color(w)).
printed("Master's Guide-Mural",color(u)).
printed("Master's Guide-Mural",keyword("craft")).
printed("Master's Guide-Mural",ability(("Master's Guide-Mural",1))).
ability(("Master's Guide-Mural",1),triggered).
triggers(("Master's Guide-Mural",1),enters(filter(self,anything))).
instruction(("Master's Guide-Mural",1),1,game,might(newcomers)).
face_of("Master's Guide-Mural","Master's Guide-Mural // Master's Manufactory",1).

card("Master's Manufactory").
legal("Master's Manufactory").
mana_value("Master's Manufactory",5).
costless("Master's Manufactory").
identity("Master's Manufactory",w).
identity("Master's Manufactory",u).
printed("Master's Manufactory",type(artifact)).
printed("Master's Manufactory",color(w)).
printed("Master's Manufactory",color(u)).
printed("Master's Manufactory",ability(("Master's Manufactory",1))).
ability(("Master's Manufactory",1),activated).
tap_cost(("Master's Manufactory",1)).
restriction(("Master's Manufactory",1),only_if(unknown)).
instruction(("Master's Manufactory",1),1,game,might(newcomers)).
face_of("Master's Manufactory","Master's Guide-Mural // Master's Manufactory",2).

card("Master's Rebuke").
legal("Master's Rebuke").
mana_value("Master's Rebuke",2).
cost_symbol("Master's Rebuke",1,g).
identity("Master's Rebuke",g).
printed("Master's Rebuke",type(instant)).
printed("Master's Rebuke",color(g)).
printed("Master's Rebuke",ability(("Master's Rebuke",1))).
ability(("Master's Rebuke",1),spell).
targeted(("Master's Rebuke",1)).
target(("Master's Rebuke",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Master's Rebuke",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Master's Rebuke",1),1,slot(1),might(damage)).
instruction(("Master's Rebuke",1),1,slot(2),might(damage)).
instruction(("Master's Rebuke",1),1,game,might(life)).

card("Masterwork of Ingenuity").
legal("Masterwork of Ingenuity").
mana_value("Masterwork of Ingenuity",1).
printed("Masterwork of Ingenuity",type(artifact)).
printed("Masterwork of Ingenuity",subtype(artifact,"Equipment")).
printed("Masterwork of Ingenuity",ability(("Masterwork of Ingenuity",1))).
ability(("Masterwork of Ingenuity",1),static).
on_entering(("Masterwork of Ingenuity",1)).
enters_as_copy(("Masterwork of Ingenuity",1),filter(battlefield(everyone),subtype(artifact,"Equipment"))).

card("Mastery of the Unseen").
legal("Mastery of the Unseen").
mana_value("Mastery of the Unseen",2).
cost_symbol("Mastery of the Unseen",1,w).
identity("Mastery of the Unseen",w).
printed("Mastery of the Unseen",type(enchantment)).
printed("Mastery of the Unseen",color(w)).
printed("Mastery of the Unseen",ability(("Mastery of the Unseen",1))).
ability(("Mastery of the Unseen",1),triggered).
printed("Mastery of the Unseen",ability(("Mastery of the Unseen",2))).
ability(("Mastery of the Unseen",2),activated).
instruction(("Mastery of the Unseen",2),1,game,might(newcomers)).
instruction(("Mastery of the Unseen",2),1,game,might(cards)).

card("Masticore").
legal("Masticore").
printed_size("Masticore",4,4).
mana_value("Masticore",4).
printed("Masticore",type(artifact)).
printed("Masticore",type(creature)).
printed("Masticore",subtype(creature,"Masticore")).
printed("Masticore",ability(("Masticore",1))).
ability(("Masticore",1),triggered).
may_trigger(("Masticore",1),turn_begins(you)).
instruction(("Masticore",1),1,self,might(presence)).
instruction(("Masticore",1),1,game,might(cards)).
printed("Masticore",ability(("Masticore",2))).
ability(("Masticore",2),activated).
targeted(("Masticore",2)).
target(("Masticore",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Masticore",2),1,slot(1),damage(1)).
printed("Masticore",ability(("Masticore",3))).
ability(("Masticore",3),activated).
instruction(("Masticore",3),1,self,might(shield)).

card("Masumaro, First to Live").
legal("Masumaro, First to Live").
printed_size("Masumaro, First to Live",0,0).
mana_value("Masumaro, First to Live",6).
cost_symbol("Masumaro, First to Live",1,g).
cost_symbol("Masumaro, First to Live",2,g).
cost_symbol("Masumaro, First to Live",3,g).
identity("Masumaro, First to Live",g).
printed("Masumaro, First to Live",supertype(legendary)).
printed("Masumaro, First to Live",type(creature)).
printed("Masumaro, First to Live",subtype(creature,"Spirit")).
printed("Masumaro, First to Live",color(g)).
printed("Masumaro, First to Live",ability(("Masumaro, First to Live",1))).
ability(("Masumaro, First to Live",1),static).
continuous(("Masumaro, First to Live",1),1,filter(self,anything),always).
change(("Masumaro, First to Live",1),1,define_size(product(2,count(filter(hand(you),anything))),product(2,count(filter(hand(you),anything))))).
frail("Masumaro, First to Live").

card("Matca Rioters").
legal("Matca Rioters").
printed_size("Matca Rioters",0,0).
mana_value("Matca Rioters",3).
cost_symbol("Matca Rioters",1,g).
identity("Matca Rioters",g).
printed("Matca Rioters",type(creature)).
printed("Matca Rioters",subtype(creature,"Human")).
printed("Matca Rioters",subtype(creature,"Warrior")).
printed("Matca Rioters",color(g)).
printed("Matca Rioters",ability(("Matca Rioters",1))).
ability(("Matca Rioters",1),static).
continuous(("Matca Rioters",1),1,filter(self,anything),always).
change(("Matca Rioters",1),1,define_size(variety(basic_land_types,filter(battlefield(you),type(land))),variety(basic_land_types,filter(battlefield(you),type(land))))).
frail("Matca Rioters").

card("Match the Odds").
mana_value("Match the Odds",3).
cost_symbol("Match the Odds",1,g).
identity("Match the Odds",g).
printed("Match the Odds",type(sorcery)).
printed("Match the Odds",subtype(instant,"Lesson")).
printed("Match the Odds",color(g)).
printed("Match the Odds",ability(("Match the Odds",1))).
ability(("Match the Odds",1),spell).
instruction(("Match the Odds",1),1,game,might(newcomers)).
instruction(("Match the Odds",1),1,self,might(counters)).

card("Math is for Blockers").
mana_value("Math is for Blockers",6).
cost_symbol("Math is for Blockers",1,r).
cost_symbol("Math is for Blockers",2,r).
identity("Math is for Blockers",r).
printed("Math is for Blockers",type(sorcery)).
printed("Math is for Blockers",color(r)).
printed("Math is for Blockers",ability(("Math is for Blockers",1))).
ability(("Math is for Blockers",1),spell).
lasting(("Math is for Blockers",1)).
continuous(("Math is for Blockers",1),1,filter(battlefield(you),type(creature)),always).
change(("Math is for Blockers",1),1,add(keyword("double strike"))).
change(("Math is for Blockers",1),1,add(keyword("trample"))).
instruction(("Math is for Blockers",1),1,self,might(brief(shield))).
instruction(("Math is for Blockers",1),1,all,might(brief(traits))).

card("Math is for Blockers (Plane)").
printed("Math is for Blockers (Plane)",type(plane)).
printed("Math is for Blockers (Plane)",subtype(plane,"Secret")).
printed("Math is for Blockers (Plane)",subtype(plane,"Lair")).
printed("Math is for Blockers (Plane)",ability(("Math is for Blockers (Plane)",1))).
ability(("Math is for Blockers (Plane)",1),triggered).
printed("Math is for Blockers (Plane)",ability(("Math is for Blockers (Plane)",2))).
ability(("Math is for Blockers (Plane)",2),triggered).
targeted(("Math is for Blockers (Plane)",2)).

card("Mathas, Fiend Seeker").
legal("Mathas, Fiend Seeker").
printed_size("Mathas, Fiend Seeker",3,3).
mana_value("Mathas, Fiend Seeker",3).
cost_symbol("Mathas, Fiend Seeker",1,r).
cost_symbol("Mathas, Fiend Seeker",2,w).
cost_symbol("Mathas, Fiend Seeker",3,b).
identity("Mathas, Fiend Seeker",w).
identity("Mathas, Fiend Seeker",b).
identity("Mathas, Fiend Seeker",r).
printed("Mathas, Fiend Seeker",supertype(legendary)).
printed("Mathas, Fiend Seeker",type(creature)).
printed("Mathas, Fiend Seeker",subtype(creature,"Vampire")).
printed("Mathas, Fiend Seeker",color(w)).
printed("Mathas, Fiend Seeker",color(b)).
printed("Mathas, Fiend Seeker",color(r)).
printed("Mathas, Fiend Seeker",keyword("menace")).
printed("Mathas, Fiend Seeker",ability(("Mathas, Fiend Seeker",1))).
ability(("Mathas, Fiend Seeker",1),triggered).
targeted(("Mathas, Fiend Seeker",1)).
lasting(("Mathas, Fiend Seeker",1)).
ability(("Mathas, Fiend Seeker",2),triggered).
triggers(("Mathas, Fiend Seeker",2),dies(filter(self,anything))).
instruction(("Mathas, Fiend Seeker",2),1,game,might(life)).
instruction(("Mathas, Fiend Seeker",2),1,game,might(cards)).
continuous(("Mathas, Fiend Seeker",1),1,filter(only(target,counter("bounty")),anything),always).
change(("Mathas, Fiend Seeker",1),1,add(ability(("Mathas, Fiend Seeker",2)))).
may_trigger(("Mathas, Fiend Seeker",1),turn_ends(you)).
target(("Mathas, Fiend Seeker",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mathas, Fiend Seeker",1),1,slot(1),put("bounty",1)).
instruction(("Mathas, Fiend Seeker",1),2,slot(1),might(counters)).
instruction(("Mathas, Fiend Seeker",1),2,slot(1),might(traits)).

card("Mathemagics").
mana_value("Mathemagics",2).
cost_symbol("Mathemagics",1,u).
cost_symbol("Mathemagics",2,u).
identity("Mathemagics",u).
printed("Mathemagics",type(sorcery)).
printed("Mathemagics",color(u)).
printed("Mathemagics",ability(("Mathemagics",1))).
ability(("Mathemagics",1),spell).
targeted(("Mathemagics",1)).
target(("Mathemagics",1),1,1,1,player(everyone)).
instruction(("Mathemagics",1),1,game,might(cards)).
x_symbols("Mathemagics",2).

card("Mathise, Surge Channeler").
legal("Mathise, Surge Channeler").
printed_size("Mathise, Surge Channeler",1,1).
mana_value("Mathise, Surge Channeler",3).
cost_symbol("Mathise, Surge Channeler",1,u).
identity("Mathise, Surge Channeler",u).
printed("Mathise, Surge Channeler",supertype(legendary)).
printed("Mathise, Surge Channeler",type(creature)).
printed("Mathise, Surge Channeler",subtype(creature,"Human")).
printed("Mathise, Surge Channeler",subtype(creature,"Elf")).
printed("Mathise, Surge Channeler",subtype(creature,"Shaman")).
printed("Mathise, Surge Channeler",subtype(creature,"Sorcerer")).
printed("Mathise, Surge Channeler",color(u)).
printed("Mathise, Surge Channeler",ability(("Mathise, Surge Channeler",1))).
ability(("Mathise, Surge Channeler",1),triggered).
may_trigger(("Mathise, Surge Channeler",1),cast(you,filter(self,anything))).
instruction(("Mathise, Surge Channeler",1),1,future,might(anything)).

card("Matopi Golem").
legal("Matopi Golem").
printed_size("Matopi Golem",3,3).
mana_value("Matopi Golem",5).
printed("Matopi Golem",type(artifact)).
printed("Matopi Golem",type(creature)).
printed("Matopi Golem",subtype(creature,"Golem")).
printed("Matopi Golem",ability(("Matopi Golem",1))).
ability(("Matopi Golem",1),activated).
instruction(("Matopi Golem",1),1,self,might(shield)).
instruction(("Matopi Golem",1),1,future,might(counters)).

card("Matoya, Archon Elder").
legal("Matoya, Archon Elder").
printed_size("Matoya, Archon Elder",1,4).
mana_value("Matoya, Archon Elder",3).
cost_symbol("Matoya, Archon Elder",1,u).
identity("Matoya, Archon Elder",u).
printed("Matoya, Archon Elder",supertype(legendary)).
printed("Matoya, Archon Elder",type(creature)).
printed("Matoya, Archon Elder",subtype(creature,"Human")).
printed("Matoya, Archon Elder",subtype(creature,"Warlock")).
printed("Matoya, Archon Elder",color(u)).
printed("Matoya, Archon Elder",ability(("Matoya, Archon Elder",1))).
ability(("Matoya, Archon Elder",1),triggered).
may_trigger(("Matoya, Archon Elder",1),cards).
may_trigger(("Matoya, Archon Elder",1),effect).
instruction(("Matoya, Archon Elder",1),1,game,draw).

card("Matsu-Tribe Birdstalker").
legal("Matsu-Tribe Birdstalker").
printed_size("Matsu-Tribe Birdstalker",2,2).
mana_value("Matsu-Tribe Birdstalker",4).
cost_symbol("Matsu-Tribe Birdstalker",1,g).
cost_symbol("Matsu-Tribe Birdstalker",2,g).
identity("Matsu-Tribe Birdstalker",g).
printed("Matsu-Tribe Birdstalker",type(creature)).
printed("Matsu-Tribe Birdstalker",subtype(creature,"Snake")).
printed("Matsu-Tribe Birdstalker",subtype(creature,"Warrior")).
printed("Matsu-Tribe Birdstalker",subtype(creature,"Archer")).
printed("Matsu-Tribe Birdstalker",color(g)).
printed("Matsu-Tribe Birdstalker",ability(("Matsu-Tribe Birdstalker",1))).
ability(("Matsu-Tribe Birdstalker",1),triggered).
printed("Matsu-Tribe Birdstalker",ability(("Matsu-Tribe Birdstalker",2))).
ability(("Matsu-Tribe Birdstalker",2),activated).
lasting(("Matsu-Tribe Birdstalker",2)).
on_source(("Matsu-Tribe Birdstalker",2)).
continuous(("Matsu-Tribe Birdstalker",2),1,filter(target,anything),always).
change(("Matsu-Tribe Birdstalker",2),1,add(keyword("reach"))).
instruction(("Matsu-Tribe Birdstalker",2),1,self,grant("reach")).

card("Matsu-Tribe Decoy").
legal("Matsu-Tribe Decoy").
printed_size("Matsu-Tribe Decoy",1,3).
mana_value("Matsu-Tribe Decoy",3).
cost_symbol("Matsu-Tribe Decoy",1,g).
identity("Matsu-Tribe Decoy",g).
printed("Matsu-Tribe Decoy",type(creature)).
printed("Matsu-Tribe Decoy",subtype(creature,"Snake")).
printed("Matsu-Tribe Decoy",subtype(creature,"Warrior")).
printed("Matsu-Tribe Decoy",color(g)).
printed("Matsu-Tribe Decoy",ability(("Matsu-Tribe Decoy",1))).
ability(("Matsu-Tribe Decoy",1),activated).
targeted(("Matsu-Tribe Decoy",1)).
target(("Matsu-Tribe Decoy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Matsu-Tribe Decoy",ability(("Matsu-Tribe Decoy",2))).
ability(("Matsu-Tribe Decoy",2),triggered).

card("Matsu-Tribe Sniper").
legal("Matsu-Tribe Sniper").
printed_size("Matsu-Tribe Sniper",1,1).
mana_value("Matsu-Tribe Sniper",2).
cost_symbol("Matsu-Tribe Sniper",1,g).
identity("Matsu-Tribe Sniper",g).
printed("Matsu-Tribe Sniper",type(creature)).
printed("Matsu-Tribe Sniper",subtype(creature,"Snake")).
printed("Matsu-Tribe Sniper",subtype(creature,"Warrior")).
printed("Matsu-Tribe Sniper",subtype(creature,"Archer")).
printed("Matsu-Tribe Sniper",color(g)).
printed("Matsu-Tribe Sniper",ability(("Matsu-Tribe Sniper",1))).
ability(("Matsu-Tribe Sniper",1),activated).
tap_cost(("Matsu-Tribe Sniper",1)).
targeted(("Matsu-Tribe Sniper",1)).
target(("Matsu-Tribe Sniper",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Matsu-Tribe Sniper",1),1,slot(1),damage(1)).
printed("Matsu-Tribe Sniper",ability(("Matsu-Tribe Sniper",2))).
ability(("Matsu-Tribe Sniper",2),triggered).
may_trigger(("Matsu-Tribe Sniper",2),damage).
instruction(("Matsu-Tribe Sniper",2),1,all,might(tapped)).
instruction(("Matsu-Tribe Sniper",2),1,all,might(untapping)).

card("Matt Murdock, Justice Seeker").
printed_size("Matt Murdock, Justice Seeker",2,2).
mana_value("Matt Murdock, Justice Seeker",2).
cost_symbol("Matt Murdock, Justice Seeker",1,w).
identity("Matt Murdock, Justice Seeker",w).
printed("Matt Murdock, Justice Seeker",supertype(legendary)).
printed("Matt Murdock, Justice Seeker",type(creature)).
printed("Matt Murdock, Justice Seeker",subtype(creature,"Human")).
printed("Matt Murdock, Justice Seeker",subtype(creature,"Advisor")).
printed("Matt Murdock, Justice Seeker",subtype(creature,"Hero")).
printed("Matt Murdock, Justice Seeker",color(w)).
printed("Matt Murdock, Justice Seeker",ability(("Matt Murdock, Justice Seeker",1))).
ability(("Matt Murdock, Justice Seeker",1),triggered).
may_trigger(("Matt Murdock, Justice Seeker",1),turn_ends(you)).
instruction(("Matt Murdock, Justice Seeker",1),1,all,might(counters)).
printed("Matt Murdock, Justice Seeker",ability(("Matt Murdock, Justice Seeker",2))).
ability(("Matt Murdock, Justice Seeker",2),static).
continuous(("Matt Murdock, Justice Seeker",2),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Matt Murdock, Justice Seeker",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Matter Reshaper").
legal("Matter Reshaper").
printed_size("Matter Reshaper",3,2).
mana_value("Matter Reshaper",3).
cost_symbol("Matter Reshaper",1,c).
printed("Matter Reshaper",type(creature)).
printed("Matter Reshaper",subtype(creature,"Eldrazi")).
printed("Matter Reshaper",ability(("Matter Reshaper",1))).
ability(("Matter Reshaper",1),triggered).
triggers(("Matter Reshaper",1),dies(filter(self,anything))).
instruction(("Matter Reshaper",1),1,future,might(anything)).

card("Matterbending Mage").
printed_size("Matterbending Mage",2,2).
mana_value("Matterbending Mage",3).
cost_symbol("Matterbending Mage",1,u).
identity("Matterbending Mage",u).
printed("Matterbending Mage",type(creature)).
printed("Matterbending Mage",subtype(creature,"Human")).
printed("Matterbending Mage",subtype(creature,"Wizard")).
printed("Matterbending Mage",color(u)).
printed("Matterbending Mage",ability(("Matterbending Mage",1))).
ability(("Matterbending Mage",1),triggered).
targeted(("Matterbending Mage",1)).
triggers(("Matterbending Mage",1),enters(filter(self,anything))).
target(("Matterbending Mage",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Matterbending Mage",1),1,not_source).
instruction(("Matterbending Mage",1),1,slot(1),move(bounce)).
printed("Matterbending Mage",ability(("Matterbending Mage",2))).
ability(("Matterbending Mage",2),triggered).
may_trigger(("Matterbending Mage",2),cast(you,filter(self,anything))).

card("Matzalantli, the Great Door").
legal("Matzalantli, the Great Door").
mana_value("Matzalantli, the Great Door",3).
printed("Matzalantli, the Great Door",supertype(legendary)).
printed("Matzalantli, the Great Door",type(artifact)).
printed("Matzalantli, the Great Door",ability(("Matzalantli, the Great Door",1))).
ability(("Matzalantli, the Great Door",1),activated).
tap_cost(("Matzalantli, the Great Door",1)).
instruction(("Matzalantli, the Great Door",1),1,game,draw).
instruction(("Matzalantli, the Great Door",1),2,game,might(cards)).
printed("Matzalantli, the Great Door",ability(("Matzalantli, the Great Door",2))).
ability(("Matzalantli, the Great Door",2),activated).
tap_cost(("Matzalantli, the Great Door",2)).
restriction(("Matzalantli, the Great Door",2),only_if(unknown)).
instruction(("Matzalantli, the Great Door",2),1,self,might(traits)).
instruction(("Matzalantli, the Great Door",2),1,self,might(size)).
instruction(("Matzalantli, the Great Door",2),1,self,might(presence)).
instruction(("Matzalantli, the Great Door",2),1,self,might(counters)).
face_of("Matzalantli, the Great Door","Matzalantli, the Great Door // The Core",1).

card("Mauhúr, Uruk-hai Captain").
legal("Mauhúr, Uruk-hai Captain").
printed_size("Mauhúr, Uruk-hai Captain",2,2).
mana_value("Mauhúr, Uruk-hai Captain",2).
cost_symbol("Mauhúr, Uruk-hai Captain",1,b).
cost_symbol("Mauhúr, Uruk-hai Captain",2,r).
identity("Mauhúr, Uruk-hai Captain",b).
identity("Mauhúr, Uruk-hai Captain",r).
printed("Mauhúr, Uruk-hai Captain",supertype(legendary)).
printed("Mauhúr, Uruk-hai Captain",type(creature)).
printed("Mauhúr, Uruk-hai Captain",subtype(creature,"Orc")).
printed("Mauhúr, Uruk-hai Captain",subtype(creature,"Soldier")).
printed("Mauhúr, Uruk-hai Captain",color(b)).
printed("Mauhúr, Uruk-hai Captain",color(r)).
printed("Mauhúr, Uruk-hai Captain",keyword("menace")).
printed("Mauhúr, Uruk-hai Captain",ability(("Mauhúr, Uruk-hai Captain",1))).
ability(("Mauhúr, Uruk-hai Captain",1),static).
governs(("Mauhúr, Uruk-hai Captain",1),more_counters("+1/+1",plus_one),filter(battlefield(you),either(either(subtype(creature,"Army"),subtype(creature,"Goblin")),subtype(creature,"Orc"))),always).

card("Maul of the Skyclaves").
legal("Maul of the Skyclaves").
mana_value("Maul of the Skyclaves",3).
cost_symbol("Maul of the Skyclaves",1,w).
identity("Maul of the Skyclaves",w).
printed("Maul of the Skyclaves",type(artifact)).
printed("Maul of the Skyclaves",subtype(artifact,"Equipment")).
printed("Maul of the Skyclaves",color(w)).
printed("Maul of the Skyclaves",keyword("equip")).
printed("Maul of the Skyclaves",ability(("Maul of the Skyclaves",1))).
ability(("Maul of the Skyclaves",1),triggered).
targeted(("Maul of the Skyclaves",1)).
triggers(("Maul of the Skyclaves",1),enters(filter(self,anything))).
target(("Maul of the Skyclaves",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Maul of the Skyclaves",1),1,all,might(traits)).
instruction(("Maul of the Skyclaves",1),1,all,might(size)).
instruction(("Maul of the Skyclaves",1),1,all,might(presence)).
printed("Maul of the Skyclaves",ability(("Maul of the Skyclaves",2))).
ability(("Maul of the Skyclaves",2),static).
continuous(("Maul of the Skyclaves",2),1,filter(attached,anything),always).
change(("Maul of the Skyclaves",2),1,boost(2,2)).
change(("Maul of the Skyclaves",2),1,add(keyword("flying"))).
change(("Maul of the Skyclaves",2),1,add(keyword("first strike"))).
printed("Maul of the Skyclaves",ability(("Maul of the Skyclaves",3))).
ability(("Maul of the Skyclaves",3),activated).
targeted(("Maul of the Skyclaves",3)).
target(("Maul of the Skyclaves",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Maul of the Skyclaves",3),1,slot(1),attach).

card("Maul Splicer").
legal("Maul Splicer").
printed_size("Maul Splicer",1,1).
mana_value("Maul Splicer",7).
cost_symbol("Maul Splicer",1,g).
identity("Maul Splicer",g).
printed("Maul Splicer",type(creature)).
printed("Maul Splicer",subtype(creature,"Phyrexian")).
printed("Maul Splicer",subtype(creature,"Human")).
printed("Maul Splicer",subtype(creature,"Artificer")).
printed("Maul Splicer",color(g)).
printed("Maul Splicer",ability(("Maul Splicer",1))).
ability(("Maul Splicer",1),triggered).
triggers(("Maul Splicer",1),enters(filter(self,anything))).
instruction(("Maul Splicer",1),1,game,might(newcomers)).
printed("Maul Splicer",ability(("Maul Splicer",2))).
ability(("Maul Splicer",2),static).
continuous(("Maul Splicer",2),1,filter(battlefield(you),both(subtype(creature,"Golem"),type(creature))),always).
change(("Maul Splicer",2),1,add(keyword("trample"))).

card("Maulfist Doorbuster").
legal("Maulfist Doorbuster").
printed_size("Maulfist Doorbuster",4,2).
mana_value("Maulfist Doorbuster",4).
cost_symbol("Maulfist Doorbuster",1,r).
identity("Maulfist Doorbuster",r).
printed("Maulfist Doorbuster",type(creature)).
printed("Maulfist Doorbuster",subtype(creature,"Human")).
printed("Maulfist Doorbuster",subtype(creature,"Warrior")).
printed("Maulfist Doorbuster",color(r)).
printed("Maulfist Doorbuster",ability(("Maulfist Doorbuster",1))).
ability(("Maulfist Doorbuster",1),triggered).
triggers(("Maulfist Doorbuster",1),enters(filter(self,anything))).
instruction(("Maulfist Doorbuster",1),1,game,might(life)).
printed("Maulfist Doorbuster",ability(("Maulfist Doorbuster",2))).
ability(("Maulfist Doorbuster",2),triggered).
targeted(("Maulfist Doorbuster",2)).

card("Maulfist Revolutionary").
legal("Maulfist Revolutionary").
printed_size("Maulfist Revolutionary",3,3).
mana_value("Maulfist Revolutionary",3).
cost_symbol("Maulfist Revolutionary",1,g).
cost_symbol("Maulfist Revolutionary",2,g).
identity("Maulfist Revolutionary",g).
printed("Maulfist Revolutionary",type(creature)).
printed("Maulfist Revolutionary",subtype(creature,"Human")).
printed("Maulfist Revolutionary",subtype(creature,"Warrior")).
printed("Maulfist Revolutionary",color(g)).
printed("Maulfist Revolutionary",keyword("trample")).
printed("Maulfist Revolutionary",ability(("Maulfist Revolutionary",1))).
ability(("Maulfist Revolutionary",1),triggered).
targeted(("Maulfist Revolutionary",1)).
triggers(("Maulfist Revolutionary",1),enters(filter(self,anything))).
triggers(("Maulfist Revolutionary",1),dies(filter(self,anything))).
target(("Maulfist Revolutionary",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Maulfist Revolutionary",1),1,1,1,player(everyone)).
instruction(("Maulfist Revolutionary",1),1,slot(1),might(counters)).
instruction(("Maulfist Revolutionary",1),1,self,might(counters)).

card("Maulfist Squad").
legal("Maulfist Squad").
printed_size("Maulfist Squad",3,1).
mana_value("Maulfist Squad",4).
cost_symbol("Maulfist Squad",1,b).
identity("Maulfist Squad",b).
printed("Maulfist Squad",type(creature)).
printed("Maulfist Squad",subtype(creature,"Human")).
printed("Maulfist Squad",subtype(creature,"Artificer")).
printed("Maulfist Squad",color(b)).
printed("Maulfist Squad",keyword("menace")).
printed("Maulfist Squad",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Mausoleum Guard").
legal("Mausoleum Guard").
printed_size("Mausoleum Guard",2,2).
mana_value("Mausoleum Guard",4).
cost_symbol("Mausoleum Guard",1,w).
identity("Mausoleum Guard",w).
printed("Mausoleum Guard",type(creature)).
printed("Mausoleum Guard",subtype(creature,"Human")).
printed("Mausoleum Guard",subtype(creature,"Scout")).
printed("Mausoleum Guard",color(w)).
printed("Mausoleum Guard",ability(("Mausoleum Guard",1))).
ability(("Mausoleum Guard",1),triggered).
triggers(("Mausoleum Guard",1),dies(filter(self,anything))).
instruction(("Mausoleum Guard",1),1,game,might(newcomers)).

card("Mausoleum Harpy").
legal("Mausoleum Harpy").
printed_size("Mausoleum Harpy",3,3).
mana_value("Mausoleum Harpy",5).
cost_symbol("Mausoleum Harpy",1,b).
identity("Mausoleum Harpy",b).
printed("Mausoleum Harpy",type(creature)).
printed("Mausoleum Harpy",subtype(creature,"Harpy")).
printed("Mausoleum Harpy",color(b)).
printed("Mausoleum Harpy",keyword("flying")).
printed("Mausoleum Harpy",keyword("ascend")).
printed("Mausoleum Harpy",ability(("Mausoleum Harpy",1))).
ability(("Mausoleum Harpy",1),triggered).
triggers(("Mausoleum Harpy",1),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Mausoleum Harpy",1),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
instruction(("Mausoleum Harpy",1),1,self,put("+1/+1",1)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Mausoleum Secrets").
legal("Mausoleum Secrets").
mana_value("Mausoleum Secrets",2).
cost_symbol("Mausoleum Secrets",1,b).
identity("Mausoleum Secrets",b).
printed("Mausoleum Secrets",type(instant)).
printed("Mausoleum Secrets",color(b)).
printed("Mausoleum Secrets",ability(("Mausoleum Secrets",1))).
ability(("Mausoleum Secrets",1),spell).
instruction(("Mausoleum Secrets",1),1,game,might(cards)).

card("Mausoleum Turnkey").
legal("Mausoleum Turnkey").
printed_size("Mausoleum Turnkey",3,2).
mana_value("Mausoleum Turnkey",4).
cost_symbol("Mausoleum Turnkey",1,b).
identity("Mausoleum Turnkey",b).
printed("Mausoleum Turnkey",type(creature)).
printed("Mausoleum Turnkey",subtype(creature,"Ogre")).
printed("Mausoleum Turnkey",subtype(creature,"Rogue")).
printed("Mausoleum Turnkey",color(b)).
printed("Mausoleum Turnkey",ability(("Mausoleum Turnkey",1))).
ability(("Mausoleum Turnkey",1),triggered).
targeted(("Mausoleum Turnkey",1)).
triggers(("Mausoleum Turnkey",1),enters(filter(self,anything))).
target(("Mausoleum Turnkey",1),1,1,1,roughly(card(unknown))).
instruction(("Mausoleum Turnkey",1),1,slot(1),might(presence)).
instruction(("Mausoleum Turnkey",1),1,game,might(cards)).

card("Mausoleum Wanderer").
legal("Mausoleum Wanderer").
printed_size("Mausoleum Wanderer",1,1).
mana_value("Mausoleum Wanderer",1).
cost_symbol("Mausoleum Wanderer",1,u).
identity("Mausoleum Wanderer",u).
printed("Mausoleum Wanderer",type(creature)).
printed("Mausoleum Wanderer",subtype(creature,"Spirit")).
printed("Mausoleum Wanderer",color(u)).
printed("Mausoleum Wanderer",keyword("flying")).
printed("Mausoleum Wanderer",ability(("Mausoleum Wanderer",1))).
ability(("Mausoleum Wanderer",1),triggered).
lasting(("Mausoleum Wanderer",1)).
on_source(("Mausoleum Wanderer",1)).
continuous(("Mausoleum Wanderer",1),1,filter(target,anything),always).
change(("Mausoleum Wanderer",1),1,boost(1,1)).
triggers(("Mausoleum Wanderer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Spirit")))).
instruction(("Mausoleum Wanderer",1),1,self,boost(1,1)).
printed("Mausoleum Wanderer",ability(("Mausoleum Wanderer",2))).
ability(("Mausoleum Wanderer",2),activated).
targeted(("Mausoleum Wanderer",2)).
cost(("Mausoleum Wanderer",2),give(sacrifice,1,filter(self,anything))).
target(("Mausoleum Wanderer",2),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mausoleum Wanderer",2),1,slot(1),might(stack)).
instruction(("Mausoleum Wanderer",2),1,self,might(stack)).

card("Maverick Thopterist").
legal("Maverick Thopterist").
printed_size("Maverick Thopterist",2,2).
mana_value("Maverick Thopterist",5).
cost_symbol("Maverick Thopterist",1,u).
cost_symbol("Maverick Thopterist",2,r).
identity("Maverick Thopterist",u).
identity("Maverick Thopterist",r).
printed("Maverick Thopterist",type(creature)).
printed("Maverick Thopterist",subtype(creature,"Human")).
printed("Maverick Thopterist",subtype(creature,"Artificer")).
printed("Maverick Thopterist",color(u)).
printed("Maverick Thopterist",color(r)).
printed("Maverick Thopterist",keyword("improvise")).
printed("Maverick Thopterist",ability(("Maverick Thopterist",1))).
ability(("Maverick Thopterist",1),triggered).
triggers(("Maverick Thopterist",1),enters(filter(self,anything))).
instruction(("Maverick Thopterist",1),1,game,might(newcomers)).

card("Mavinda, Students' Advocate").
legal("Mavinda, Students' Advocate").
printed_size("Mavinda, Students' Advocate",2,3).
mana_value("Mavinda, Students' Advocate",3).
cost_symbol("Mavinda, Students' Advocate",1,w).
identity("Mavinda, Students' Advocate",w).
printed("Mavinda, Students' Advocate",supertype(legendary)).
printed("Mavinda, Students' Advocate",type(creature)).
printed("Mavinda, Students' Advocate",subtype(creature,"Bird")).
printed("Mavinda, Students' Advocate",subtype(creature,"Advisor")).
printed("Mavinda, Students' Advocate",color(w)).
printed("Mavinda, Students' Advocate",keyword("flying")).
printed("Mavinda, Students' Advocate",ability(("Mavinda, Students' Advocate",1))).
ability(("Mavinda, Students' Advocate",1),activated).
targeted(("Mavinda, Students' Advocate",1)).
restriction(("Mavinda, Students' Advocate",1),each_turn(1)).
target(("Mavinda, Students' Advocate",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Mavinda, Students' Advocate",1),1,future,might(anything)).

card("Mavren Fein, Dusk Apostle").
legal("Mavren Fein, Dusk Apostle").
printed_size("Mavren Fein, Dusk Apostle",2,2).
mana_value("Mavren Fein, Dusk Apostle",3).
cost_symbol("Mavren Fein, Dusk Apostle",1,w).
identity("Mavren Fein, Dusk Apostle",w).
printed("Mavren Fein, Dusk Apostle",supertype(legendary)).
printed("Mavren Fein, Dusk Apostle",type(creature)).
printed("Mavren Fein, Dusk Apostle",subtype(creature,"Vampire")).
printed("Mavren Fein, Dusk Apostle",subtype(creature,"Cleric")).
printed("Mavren Fein, Dusk Apostle",color(w)).
printed("Mavren Fein, Dusk Apostle",ability(("Mavren Fein, Dusk Apostle",1))).
ability(("Mavren Fein, Dusk Apostle",1),triggered).

card("Maw of Kozilek").
legal("Maw of Kozilek").
printed_size("Maw of Kozilek",2,5).
mana_value("Maw of Kozilek",4).
cost_symbol("Maw of Kozilek",1,r).
identity("Maw of Kozilek",r).
printed("Maw of Kozilek",type(creature)).
printed("Maw of Kozilek",subtype(creature,"Eldrazi")).
printed("Maw of Kozilek",subtype(creature,"Drone")).
printed("Maw of Kozilek",keyword("devoid")).
printed("Maw of Kozilek",ability(("Maw of Kozilek",1))).
ability(("Maw of Kozilek",1),activated).
lasting(("Maw of Kozilek",1)).
on_source(("Maw of Kozilek",1)).
continuous(("Maw of Kozilek",1),1,filter(target,anything),always).
change(("Maw of Kozilek",1),1,boost(2,-2)).
instruction(("Maw of Kozilek",1),1,self,boost(2,-2)).

card("Maw of the Mire").
legal("Maw of the Mire").
mana_value("Maw of the Mire",5).
cost_symbol("Maw of the Mire",1,b).
identity("Maw of the Mire",b).
printed("Maw of the Mire",type(sorcery)).
printed("Maw of the Mire",color(b)).
printed("Maw of the Mire",ability(("Maw of the Mire",1))).
ability(("Maw of the Mire",1),spell).
targeted(("Maw of the Mire",1)).
target(("Maw of the Mire",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Maw of the Mire",1),1,slot(1),move(destroy)).
instruction(("Maw of the Mire",1),2,players(you),gain_life(4)).

card("Maw of the Obzedat").
legal("Maw of the Obzedat").
printed_size("Maw of the Obzedat",3,3).
mana_value("Maw of the Obzedat",5).
cost_symbol("Maw of the Obzedat",1,w).
cost_symbol("Maw of the Obzedat",2,b).
identity("Maw of the Obzedat",w).
identity("Maw of the Obzedat",b).
printed("Maw of the Obzedat",type(creature)).
printed("Maw of the Obzedat",subtype(creature,"Thrull")).
printed("Maw of the Obzedat",color(w)).
printed("Maw of the Obzedat",color(b)).
printed("Maw of the Obzedat",ability(("Maw of the Obzedat",1))).
ability(("Maw of the Obzedat",1),activated).
lasting(("Maw of the Obzedat",1)).
continuous(("Maw of the Obzedat",1),1,filter(battlefield(you),type(creature)),always).
change(("Maw of the Obzedat",1),1,boost(1,1)).
cost(("Maw of the Obzedat",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Maw of the Obzedat",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Mawcor").
legal("Mawcor").
printed_size("Mawcor",3,3).
mana_value("Mawcor",5).
cost_symbol("Mawcor",1,u).
cost_symbol("Mawcor",2,u).
identity("Mawcor",u).
printed("Mawcor",type(creature)).
printed("Mawcor",subtype(creature,"Beast")).
printed("Mawcor",color(u)).
printed("Mawcor",keyword("flying")).
printed("Mawcor",ability(("Mawcor",1))).
ability(("Mawcor",1),activated).
tap_cost(("Mawcor",1)).
targeted(("Mawcor",1)).
target(("Mawcor",1),1,1,1,any).
instruction(("Mawcor",1),1,slot(1),damage(1)).

card("Mawloc").
legal("Mawloc").
printed_size("Mawloc",2,2).
mana_value("Mawloc",2).
cost_symbol("Mawloc",1,r).
cost_symbol("Mawloc",2,g).
identity("Mawloc",r).
identity("Mawloc",g).
printed("Mawloc",type(creature)).
printed("Mawloc",subtype(creature,"Tyranid")).
printed("Mawloc",color(r)).
printed("Mawloc",color(g)).
printed("Mawloc",keyword("ravenous")).
printed("Mawloc",ability(("Mawloc",1))).
ability(("Mawloc",1),triggered).
targeted(("Mawloc",1)).
triggers(("Mawloc",1),enters(filter(self,anything))).
target(("Mawloc",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mawloc",1),1,slot(1),might(presence)).
instruction(("Mawloc",1),1,self,might(presence)).
instruction(("Mawloc",1),1,game,might(cards)).
x_symbols("Mawloc",1).
starts_with("Mawloc","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Maximize Altitude").
legal("Maximize Altitude").
mana_value("Maximize Altitude",1).
cost_symbol("Maximize Altitude",1,u).
identity("Maximize Altitude",u).
printed("Maximize Altitude",type(sorcery)).
printed("Maximize Altitude",color(u)).
printed("Maximize Altitude",keyword("jump-start")).
printed("Maximize Altitude",ability(("Maximize Altitude",1))).
ability(("Maximize Altitude",1),spell).
targeted(("Maximize Altitude",1)).
lasting(("Maximize Altitude",1)).
continuous(("Maximize Altitude",1),1,filter(target,anything),always).
change(("Maximize Altitude",1),1,boost(1,1)).
change(("Maximize Altitude",1),1,add(keyword("flying"))).
target(("Maximize Altitude",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Maximize Altitude",1),1,slot(1),boost(1,1)).
instruction(("Maximize Altitude",1),1,slot(1),grant("flying")).

card("Maximize Velocity").
legal("Maximize Velocity").
mana_value("Maximize Velocity",1).
cost_symbol("Maximize Velocity",1,r).
identity("Maximize Velocity",r).
printed("Maximize Velocity",type(sorcery)).
printed("Maximize Velocity",color(r)).
printed("Maximize Velocity",keyword("jump-start")).
printed("Maximize Velocity",ability(("Maximize Velocity",1))).
ability(("Maximize Velocity",1),spell).
targeted(("Maximize Velocity",1)).
lasting(("Maximize Velocity",1)).
continuous(("Maximize Velocity",1),1,filter(target,anything),always).
change(("Maximize Velocity",1),1,boost(1,1)).
change(("Maximize Velocity",1),1,add(keyword("haste"))).
target(("Maximize Velocity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Maximize Velocity",1),1,slot(1),boost(1,1)).
instruction(("Maximize Velocity",1),1,slot(1),grant("haste")).

card("Maximum Carnage").
legal("Maximum Carnage").
mana_value("Maximum Carnage",5).
cost_symbol("Maximum Carnage",1,r).
identity("Maximum Carnage",r).
printed("Maximum Carnage",type(enchantment)).
printed("Maximum Carnage",subtype(enchantment,"Saga")).
printed("Maximum Carnage",color(r)).
printed("Maximum Carnage",ability(("Maximum Carnage",1))).
ability(("Maximum Carnage",1),triggered).
triggers(("Maximum Carnage",1),enters(filter(self,anything))).
printed("Maximum Carnage",ability(("Maximum Carnage",2))).
ability(("Maximum Carnage",2),triggered).
adds(("Maximum Carnage",2),mana(r,3)).
may_trigger(("Maximum Carnage",2),turn_begins(you)).
may_trigger(("Maximum Carnage",2),more_lore).
instruction(("Maximum Carnage",2),1,game,might(mana)).
printed("Maximum Carnage",ability(("Maximum Carnage",3))).
ability(("Maximum Carnage",3),triggered).
may_trigger(("Maximum Carnage",3),turn_begins(you)).
may_trigger(("Maximum Carnage",3),more_lore).
instruction(("Maximum Carnage",3),1,players(opponents),damage(5)).
starts_with("Maximum Carnage","lore",1).

card("Maximum Overdrive").
legal("Maximum Overdrive").
mana_value("Maximum Overdrive",2).
cost_symbol("Maximum Overdrive",1,b).
identity("Maximum Overdrive",b).
printed("Maximum Overdrive",type(instant)).
printed("Maximum Overdrive",color(b)).
printed("Maximum Overdrive",ability(("Maximum Overdrive",1))).
ability(("Maximum Overdrive",1),spell).
targeted(("Maximum Overdrive",1)).
lasting(("Maximum Overdrive",1)).
continuous(("Maximum Overdrive",1),1,filter(target,anything),always).
change(("Maximum Overdrive",1),1,add(keyword("deathtouch"))).
change(("Maximum Overdrive",1),1,add(keyword("indestructible"))).
target(("Maximum Overdrive",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Maximum Overdrive",1),1,slot(1),put("+1/+1",1)).
instruction(("Maximum Overdrive",1),2,slot(1),grant("deathtouch")).
instruction(("Maximum Overdrive",1),2,slot(1),grant("indestructible")).

card("Maximus, Knight Apparent").
printed_size("Maximus, Knight Apparent",4,4).
mana_value("Maximus, Knight Apparent",4).
cost_symbol("Maximus, Knight Apparent",1,r).
identity("Maximus, Knight Apparent",r).
printed("Maximus, Knight Apparent",supertype(legendary)).
printed("Maximus, Knight Apparent",type(creature)).
printed("Maximus, Knight Apparent",subtype(creature,"Human")).
printed("Maximus, Knight Apparent",subtype(creature,"Knight")).
printed("Maximus, Knight Apparent",color(r)).
printed("Maximus, Knight Apparent",keyword("trample")).
printed("Maximus, Knight Apparent",ability(("Maximus, Knight Apparent",1))).
ability(("Maximus, Knight Apparent",1),triggered).
triggers(("Maximus, Knight Apparent",1),enters(filter(self,anything))).
instruction(("Maximus, Knight Apparent",1),1,game,might(cards)).
printed("Maximus, Knight Apparent",ability(("Maximus, Knight Apparent",2))).
ability(("Maximus, Knight Apparent",2),activated).
cost(("Maximus, Knight Apparent",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Maximus, Knight Apparent",2),1,game,might(life)).

card("May Civilization Collapse").
printed("May Civilization Collapse",type(scheme)).
printed("May Civilization Collapse",ability(("May Civilization Collapse",1))).
ability(("May Civilization Collapse",1),triggered).
targeted(("May Civilization Collapse",1)).

card("May of the Machine").
mana_value("May of the Machine",3).
cost_symbol("May of the Machine",1,b).
identity("May of the Machine",b).
printed("May of the Machine",type(sorcery)).
printed("May of the Machine",color(b)).
printed("May of the Machine",ability(("May of the Machine",1))).
ability(("May of the Machine",1),spell).
targeted(("May of the Machine",1)).
target(("May of the Machine",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("May of the Machine",1),1,slot(1),move(destroy)).

card("May the Mana Be with You").
mana_value("May the Mana Be with You",3).
printed("May the Mana Be with You",type(sorcery)).
printed("May the Mana Be with You",keyword("demonstrate")).
printed("May the Mana Be with You",ability(("May the Mana Be with You",1))).
ability(("May the Mana Be with You",1),spell).
instruction(("May the Mana Be with You",1),1,game,might(newcomers)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Mayael the Anima").
legal("Mayael the Anima").
printed_size("Mayael the Anima",2,3).
mana_value("Mayael the Anima",3).
cost_symbol("Mayael the Anima",1,r).
cost_symbol("Mayael the Anima",2,g).
cost_symbol("Mayael the Anima",3,w).
identity("Mayael the Anima",w).
identity("Mayael the Anima",r).
identity("Mayael the Anima",g).
printed("Mayael the Anima",supertype(legendary)).
printed("Mayael the Anima",type(creature)).
printed("Mayael the Anima",subtype(creature,"Elf")).
printed("Mayael the Anima",subtype(creature,"Shaman")).
printed("Mayael the Anima",color(w)).
printed("Mayael the Anima",color(r)).
printed("Mayael the Anima",color(g)).
printed("Mayael the Anima",ability(("Mayael the Anima",1))).
ability(("Mayael the Anima",1),activated).
tap_cost(("Mayael the Anima",1)).
instruction(("Mayael the Anima",1),1,future,might(anything)).

card("Mayael the Anima Avatar").
printed("Mayael the Anima Avatar",type(vanguard)).
printed("Mayael the Anima Avatar",ability(("Mayael the Anima Avatar",1))).
ability(("Mayael the Anima Avatar",1),triggered).
may_trigger(("Mayael the Anima Avatar",1),turn_begins(you)).
instruction(("Mayael the Anima Avatar",1),1,game,might(cards)).

card("Mayael's Aria").
legal("Mayael's Aria").
mana_value("Mayael's Aria",3).
cost_symbol("Mayael's Aria",1,r).
cost_symbol("Mayael's Aria",2,g).
cost_symbol("Mayael's Aria",3,w).
identity("Mayael's Aria",w).
identity("Mayael's Aria",r).
identity("Mayael's Aria",g).
printed("Mayael's Aria",type(enchantment)).
printed("Mayael's Aria",color(w)).
printed("Mayael's Aria",color(r)).
printed("Mayael's Aria",color(g)).
printed("Mayael's Aria",ability(("Mayael's Aria",1))).
ability(("Mayael's Aria",1),triggered).
may_trigger(("Mayael's Aria",1),turn_begins(you)).
instruction(("Mayael's Aria",1),1,all,might(counters)).
instruction(("Mayael's Aria",1),1,game,might(life)).
instruction(("Mayael's Aria",1),1,game,might(rules)).

card("Mayhem Devil").
legal("Mayhem Devil").
printed_size("Mayhem Devil",3,3).
mana_value("Mayhem Devil",3).
cost_symbol("Mayhem Devil",1,b).
cost_symbol("Mayhem Devil",2,r).
identity("Mayhem Devil",b).
identity("Mayhem Devil",r).
printed("Mayhem Devil",type(creature)).
printed("Mayhem Devil",subtype(creature,"Devil")).
printed("Mayhem Devil",color(b)).
printed("Mayhem Devil",color(r)).
printed("Mayhem Devil",ability(("Mayhem Devil",1))).
ability(("Mayhem Devil",1),triggered).
targeted(("Mayhem Devil",1)).
may_trigger(("Mayhem Devil",1),leaves(filter(battlefield(everyone),anything))).
target(("Mayhem Devil",1),1,1,1,any).
instruction(("Mayhem Devil",1),1,slot(1),damage(1)).

card("Mayhem Patrol").
legal("Mayhem Patrol").
printed_size("Mayhem Patrol",1,2).
mana_value("Mayhem Patrol",2).
cost_symbol("Mayhem Patrol",1,r).
identity("Mayhem Patrol",r).
printed("Mayhem Patrol",type(creature)).
printed("Mayhem Patrol",subtype(creature,"Devil")).
printed("Mayhem Patrol",subtype(creature,"Warrior")).
printed("Mayhem Patrol",color(r)).
printed("Mayhem Patrol",keyword("menace")).
printed("Mayhem Patrol",keyword("blitz")).
printed("Mayhem Patrol",ability(("Mayhem Patrol",1))).
ability(("Mayhem Patrol",1),triggered).
targeted(("Mayhem Patrol",1)).
lasting(("Mayhem Patrol",1)).
continuous(("Mayhem Patrol",1),1,filter(target,anything),always).
change(("Mayhem Patrol",1),1,boost(1,0)).

card("Mayor of Avabruck").
legal("Mayor of Avabruck").
printed_size("Mayor of Avabruck",1,1).
mana_value("Mayor of Avabruck",2).
cost_symbol("Mayor of Avabruck",1,g).
identity("Mayor of Avabruck",g).
printed("Mayor of Avabruck",type(creature)).
printed("Mayor of Avabruck",subtype(creature,"Human")).
printed("Mayor of Avabruck",subtype(creature,"Advisor")).
printed("Mayor of Avabruck",subtype(creature,"Werewolf")).
printed("Mayor of Avabruck",color(g)).
printed("Mayor of Avabruck",ability(("Mayor of Avabruck",1))).
ability(("Mayor of Avabruck",1),static).
continuous(("Mayor of Avabruck",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Human"),type(creature))),always).
change(("Mayor of Avabruck",1),1,boost(1,1)).
printed("Mayor of Avabruck",ability(("Mayor of Avabruck",2))).
ability(("Mayor of Avabruck",2),triggered).
may_trigger(("Mayor of Avabruck",2),turn_begins(everyone)).
triggers_if(("Mayor of Avabruck",2),unknown).
instruction(("Mayor of Avabruck",2),1,self,might(traits)).
instruction(("Mayor of Avabruck",2),1,self,might(size)).
instruction(("Mayor of Avabruck",2),1,self,might(presence)).
instruction(("Mayor of Avabruck",2),1,self,might(counters)).
face_of("Mayor of Avabruck","Mayor of Avabruck // Howlpack Alpha",1).

card("Maze Abomination").
legal("Maze Abomination").
printed_size("Maze Abomination",4,5).
mana_value("Maze Abomination",6).
cost_symbol("Maze Abomination",1,b).
identity("Maze Abomination",b).
printed("Maze Abomination",type(creature)).
printed("Maze Abomination",subtype(creature,"Elemental")).
printed("Maze Abomination",color(b)).
printed("Maze Abomination",keyword("deathtouch")).
printed("Maze Abomination",ability(("Maze Abomination",1))).
ability(("Maze Abomination",1),static).
continuous(("Maze Abomination",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Maze Abomination",1),1,add(keyword("deathtouch"))).

card("Maze Behemoth").
legal("Maze Behemoth").
printed_size("Maze Behemoth",5,4).
mana_value("Maze Behemoth",6).
cost_symbol("Maze Behemoth",1,g).
identity("Maze Behemoth",g).
printed("Maze Behemoth",type(creature)).
printed("Maze Behemoth",subtype(creature,"Elemental")).
printed("Maze Behemoth",color(g)).
printed("Maze Behemoth",keyword("trample")).
printed("Maze Behemoth",ability(("Maze Behemoth",1))).
ability(("Maze Behemoth",1),static).
continuous(("Maze Behemoth",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Maze Behemoth",1),1,add(keyword("trample"))).

card("Maze Glider").
legal("Maze Glider").
printed_size("Maze Glider",3,5).
mana_value("Maze Glider",6).
cost_symbol("Maze Glider",1,u).
identity("Maze Glider",u).
printed("Maze Glider",type(creature)).
printed("Maze Glider",subtype(creature,"Elemental")).
printed("Maze Glider",color(u)).
printed("Maze Glider",keyword("flying")).
printed("Maze Glider",ability(("Maze Glider",1))).
ability(("Maze Glider",1),static).
continuous(("Maze Glider",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Maze Glider",1),1,add(keyword("flying"))).

card("Maze of Ith").
legal("Maze of Ith").
printed("Maze of Ith",type(land)).
printed("Maze of Ith",ability(("Maze of Ith",1))).
ability(("Maze of Ith",1),activated).
tap_cost(("Maze of Ith",1)).
targeted(("Maze of Ith",1)).
target(("Maze of Ith",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Maze of Ith",1),1,slot(1),untap).
instruction(("Maze of Ith",1),2,future,might(shield)).

card("Maze of Shadows").
legal("Maze of Shadows").
printed("Maze of Shadows",type(land)).
printed("Maze of Shadows",ability(("Maze of Shadows",1))).
ability(("Maze of Shadows",1),activated).
tap_cost(("Maze of Shadows",1)).
adds(("Maze of Shadows",1),mana(c,1)).
instruction(("Maze of Shadows",1),1,game,might(mana)).
printed("Maze of Shadows",ability(("Maze of Shadows",2))).
ability(("Maze of Shadows",2),activated).
tap_cost(("Maze of Shadows",2)).
targeted(("Maze of Shadows",2)).
target(("Maze of Shadows",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),keyword("shadow"))))).
instruction(("Maze of Shadows",2),1,slot(1),untap).
instruction(("Maze of Shadows",2),2,future,might(shield)).

card("Maze Rusher").
legal("Maze Rusher").
printed_size("Maze Rusher",6,3).
mana_value("Maze Rusher",6).
cost_symbol("Maze Rusher",1,r).
identity("Maze Rusher",r).
printed("Maze Rusher",type(creature)).
printed("Maze Rusher",subtype(creature,"Elemental")).
printed("Maze Rusher",color(r)).
printed("Maze Rusher",keyword("haste")).
printed("Maze Rusher",ability(("Maze Rusher",1))).
ability(("Maze Rusher",1),static).
continuous(("Maze Rusher",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Maze Rusher",1),1,add(keyword("haste"))).

card("Maze Sentinel").
legal("Maze Sentinel").
printed_size("Maze Sentinel",3,6).
mana_value("Maze Sentinel",6).
cost_symbol("Maze Sentinel",1,w).
identity("Maze Sentinel",w).
printed("Maze Sentinel",type(creature)).
printed("Maze Sentinel",subtype(creature,"Elemental")).
printed("Maze Sentinel",color(w)).
printed("Maze Sentinel",keyword("vigilance")).
printed("Maze Sentinel",ability(("Maze Sentinel",1))).
ability(("Maze Sentinel",1),static).
continuous(("Maze Sentinel",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Maze Sentinel",1),1,add(keyword("vigilance"))).

card("Maze Skullbomb").
legal("Maze Skullbomb").
mana_value("Maze Skullbomb",1).
identity("Maze Skullbomb",g).
printed("Maze Skullbomb",type(artifact)).
printed("Maze Skullbomb",ability(("Maze Skullbomb",1))).
ability(("Maze Skullbomb",1),activated).
cost(("Maze Skullbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Maze Skullbomb",1),1,game,draw).
printed("Maze Skullbomb",ability(("Maze Skullbomb",2))).
ability(("Maze Skullbomb",2),activated).
targeted(("Maze Skullbomb",2)).
lasting(("Maze Skullbomb",2)).
continuous(("Maze Skullbomb",2),1,filter(target,anything),always).
change(("Maze Skullbomb",2),1,boost(3,3)).
change(("Maze Skullbomb",2),1,add(keyword("trample"))).
cost(("Maze Skullbomb",2),give(sacrifice,1,filter(self,anything))).
target(("Maze Skullbomb",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Maze Skullbomb",2),1,slot(1),boost(3,3)).
instruction(("Maze Skullbomb",2),1,slot(1),grant("trample")).
instruction(("Maze Skullbomb",2),2,game,draw).

card("Mazemind Tome").
legal("Mazemind Tome").
mana_value("Mazemind Tome",2).
printed("Mazemind Tome",type(artifact)).
printed("Mazemind Tome",subtype(artifact,"Book")).
printed("Mazemind Tome",ability(("Mazemind Tome",1))).
ability(("Mazemind Tome",1),activated).
tap_cost(("Mazemind Tome",1)).
cost(("Mazemind Tome",1),put("page",1)).
printed("Mazemind Tome",ability(("Mazemind Tome",2))).
ability(("Mazemind Tome",2),activated).
tap_cost(("Mazemind Tome",2)).
cost(("Mazemind Tome",2),put("page",1)).
instruction(("Mazemind Tome",2),1,game,draw).
printed("Mazemind Tome",ability(("Mazemind Tome",3))).
ability(("Mazemind Tome",3),triggered).
may_trigger(("Mazemind Tome",3),counters).
instruction(("Mazemind Tome",3),1,all,might(presence)).
instruction(("Mazemind Tome",3),1,game,might(cards)).
instruction(("Mazemind Tome",3),1,game,might(life)).

card("Maze's End").
legal("Maze's End").
printed("Maze's End",type(land)).
printed("Maze's End",ability(("Maze's End",1))).
ability(("Maze's End",1),static).
on_entering(("Maze's End",1)).
instruction(("Maze's End",1),1,self,tap).
printed("Maze's End",ability(("Maze's End",2))).
ability(("Maze's End",2),activated).
tap_cost(("Maze's End",2)).
adds(("Maze's End",2),mana(c,1)).
instruction(("Maze's End",2),1,game,might(mana)).
printed("Maze's End",ability(("Maze's End",3))).
ability(("Maze's End",3),activated).
tap_cost(("Maze's End",3)).
cost(("Maze's End",3),give(bounce,1,filter(self,anything))).
instruction(("Maze's End",3),1,future,might(anything)).

card("Maze's Mantle").
legal("Maze's Mantle").
mana_value("Maze's Mantle",3).
cost_symbol("Maze's Mantle",1,g).
identity("Maze's Mantle",g).
printed("Maze's Mantle",type(enchantment)).
printed("Maze's Mantle",subtype(enchantment,"Aura")).
printed("Maze's Mantle",color(g)).
printed("Maze's Mantle",keyword("flash")).
printed("Maze's Mantle",keyword("enchant")).
printed("Maze's Mantle",ability(("Maze's Mantle",1))).
ability(("Maze's Mantle",1),static).
enchants(("Maze's Mantle",1)).
target(("Maze's Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Maze's Mantle",ability(("Maze's Mantle",2))).
ability(("Maze's Mantle",2),triggered).
lasting(("Maze's Mantle",2)).
continuous(("Maze's Mantle",2),1,filter(target,anything),always).
change(("Maze's Mantle",2),1,add(keyword("hexproof"))).
triggers(("Maze's Mantle",2),enters(filter(self,anything))).
triggers_if(("Maze's Mantle",2),exists(filter(attached,keyword("toxic")))).
instruction(("Maze's Mantle",2),1,self,might(brief(traits))).
printed("Maze's Mantle",ability(("Maze's Mantle",3))).
ability(("Maze's Mantle",3),static).
continuous(("Maze's Mantle",3),1,filter(attached,anything),always).
change(("Maze's Mantle",3),1,boost(2,2)).

card("Mazirek, Kraul Death Priest").
legal("Mazirek, Kraul Death Priest").
printed_size("Mazirek, Kraul Death Priest",2,2).
mana_value("Mazirek, Kraul Death Priest",5).
cost_symbol("Mazirek, Kraul Death Priest",1,b).
cost_symbol("Mazirek, Kraul Death Priest",2,g).
identity("Mazirek, Kraul Death Priest",b).
identity("Mazirek, Kraul Death Priest",g).
printed("Mazirek, Kraul Death Priest",supertype(legendary)).
printed("Mazirek, Kraul Death Priest",type(creature)).
printed("Mazirek, Kraul Death Priest",subtype(creature,"Insect")).
printed("Mazirek, Kraul Death Priest",subtype(creature,"Shaman")).
printed("Mazirek, Kraul Death Priest",color(b)).
printed("Mazirek, Kraul Death Priest",color(g)).
printed("Mazirek, Kraul Death Priest",keyword("flying")).
printed("Mazirek, Kraul Death Priest",ability(("Mazirek, Kraul Death Priest",1))).
ability(("Mazirek, Kraul Death Priest",1),triggered).
may_trigger(("Mazirek, Kraul Death Priest",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Mazirek, Kraul Death Priest",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Mazzy, Truesword Paladin").
legal("Mazzy, Truesword Paladin").
printed_size("Mazzy, Truesword Paladin",3,4).
mana_value("Mazzy, Truesword Paladin",4).
cost_symbol("Mazzy, Truesword Paladin",1,r).
cost_symbol("Mazzy, Truesword Paladin",2,g).
cost_symbol("Mazzy, Truesword Paladin",3,w).
identity("Mazzy, Truesword Paladin",w).
identity("Mazzy, Truesword Paladin",r).
identity("Mazzy, Truesword Paladin",g).
printed("Mazzy, Truesword Paladin",supertype(legendary)).
printed("Mazzy, Truesword Paladin",type(creature)).
printed("Mazzy, Truesword Paladin",subtype(creature,"Halfling")).
printed("Mazzy, Truesword Paladin",subtype(creature,"Knight")).
printed("Mazzy, Truesword Paladin",color(w)).
printed("Mazzy, Truesword Paladin",color(r)).
printed("Mazzy, Truesword Paladin",color(g)).
printed("Mazzy, Truesword Paladin",ability(("Mazzy, Truesword Paladin",1))).
ability(("Mazzy, Truesword Paladin",1),triggered).
lasting(("Mazzy, Truesword Paladin",1)).
continuous(("Mazzy, Truesword Paladin",1),1,filter(target,anything),always).
change(("Mazzy, Truesword Paladin",1),1,boost(2,0)).
change(("Mazzy, Truesword Paladin",1),1,add(keyword("trample"))).
printed("Mazzy, Truesword Paladin",ability(("Mazzy, Truesword Paladin",2))).
ability(("Mazzy, Truesword Paladin",2),triggered).
may_trigger(("Mazzy, Truesword Paladin",2),leaves(filter(battlefield(you),subtype(enchantment,"Aura")))).
may_trigger(("Mazzy, Truesword Paladin",2),cards).
instruction(("Mazzy, Truesword Paladin",2),1,future,might(anything)).

card("M'Baku, Jabari Chieftain").
printed_size("M'Baku, Jabari Chieftain",4,3).
mana_value("M'Baku, Jabari Chieftain",3).
cost_symbol("M'Baku, Jabari Chieftain",1,g).
cost_symbol("M'Baku, Jabari Chieftain",2,g).
identity("M'Baku, Jabari Chieftain",g).
printed("M'Baku, Jabari Chieftain",supertype(legendary)).
printed("M'Baku, Jabari Chieftain",type(creature)).
printed("M'Baku, Jabari Chieftain",subtype(creature,"Human")).
printed("M'Baku, Jabari Chieftain",subtype(creature,"Noble")).
printed("M'Baku, Jabari Chieftain",subtype(creature,"Warrior")).
printed("M'Baku, Jabari Chieftain",color(g)).
printed("M'Baku, Jabari Chieftain",ability(("M'Baku, Jabari Chieftain",1))).
ability(("M'Baku, Jabari Chieftain",1),triggered).
targeted(("M'Baku, Jabari Chieftain",1)).
may_trigger(("M'Baku, Jabari Chieftain",1),turn_ends(you)).
triggers_if(("M'Baku, Jabari Chieftain",1),unknown).
target(("M'Baku, Jabari Chieftain",1),1,1,1,player(opponents)).
instruction(("M'Baku, Jabari Chieftain",1),1,slot(1),begin(game)).
instruction(("M'Baku, Jabari Chieftain",1),1,game,otherwise(life)).
printed("M'Baku, Jabari Chieftain",ability(("M'Baku, Jabari Chieftain",2))).
ability(("M'Baku, Jabari Chieftain",2),triggered).
lasting(("M'Baku, Jabari Chieftain",2)).
continuous(("M'Baku, Jabari Chieftain",2),1,filter(target,anything),always).
change(("M'Baku, Jabari Chieftain",2),1,boost(1,1)).
change(("M'Baku, Jabari Chieftain",2),1,add(keyword("trample"))).

