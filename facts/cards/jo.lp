% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Jo Grant").
legal("Jo Grant").
printed_size("Jo Grant",3,2).
mana_value("Jo Grant",3).
cost_symbol("Jo Grant",1,w).
identity("Jo Grant",w).
printed("Jo Grant",supertype(legendary)).
printed("Jo Grant",type(creature)).
printed("Jo Grant",subtype(creature,"Human")).
printed("Jo Grant",subtype(creature,"Soldier")).
printed("Jo Grant",color(w)).
printed("Jo Grant",keyword("doctor's companion")).
printed("Jo Grant",ability(("Jo Grant",1))).
ability(("Jo Grant",1),static).
ability(("Jo Grant",3),activated).
cost(("Jo Grant",3),give(discard,1,filter(self,anything))).
restriction(("Jo Grant",3),elsewhere).
continuous(("Jo Grant",1),1,filter(hand(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))),always).
change(("Jo Grant",1),1,add(keyword("cycling"))).
change(("Jo Grant",1),1,add(ability(("Jo Grant",3)))).
printed("Jo Grant",ability(("Jo Grant",2))).
ability(("Jo Grant",2),triggered).

card("Jocasta, Automaton Avenger").
printed_size("Jocasta, Automaton Avenger",2,2).
mana_value("Jocasta, Automaton Avenger",3).
printed("Jocasta, Automaton Avenger",supertype(legendary)).
printed("Jocasta, Automaton Avenger",type(artifact)).
printed("Jocasta, Automaton Avenger",type(creature)).
printed("Jocasta, Automaton Avenger",subtype(creature,"Robot")).
printed("Jocasta, Automaton Avenger",subtype(creature,"Hero")).
printed("Jocasta, Automaton Avenger",keyword("flying")).
printed("Jocasta, Automaton Avenger",ability(("Jocasta, Automaton Avenger",1))).
ability(("Jocasta, Automaton Avenger",1),triggered).
printed("Jocasta, Automaton Avenger",ability(("Jocasta, Automaton Avenger",2))).
ability(("Jocasta, Automaton Avenger",2),triggered).

card("Jodah, Archmage Eternal").
legal("Jodah, Archmage Eternal").
printed_size("Jodah, Archmage Eternal",4,3).
mana_value("Jodah, Archmage Eternal",4).
cost_symbol("Jodah, Archmage Eternal",1,u).
cost_symbol("Jodah, Archmage Eternal",2,r).
cost_symbol("Jodah, Archmage Eternal",3,w).
identity("Jodah, Archmage Eternal",w).
identity("Jodah, Archmage Eternal",u).
identity("Jodah, Archmage Eternal",b).
identity("Jodah, Archmage Eternal",r).
identity("Jodah, Archmage Eternal",g).
printed("Jodah, Archmage Eternal",supertype(legendary)).
printed("Jodah, Archmage Eternal",type(creature)).
printed("Jodah, Archmage Eternal",subtype(creature,"Human")).
printed("Jodah, Archmage Eternal",subtype(creature,"Wizard")).
printed("Jodah, Archmage Eternal",color(w)).
printed("Jodah, Archmage Eternal",color(u)).
printed("Jodah, Archmage Eternal",color(r)).
printed("Jodah, Archmage Eternal",keyword("flying")).
printed("Jodah, Archmage Eternal",ability(("Jodah, Archmage Eternal",1))).
ability(("Jodah, Archmage Eternal",1),static).

card("Jodah, the Unifier").
legal("Jodah, the Unifier").
printed_size("Jodah, the Unifier",5,5).
mana_value("Jodah, the Unifier",5).
cost_symbol("Jodah, the Unifier",1,w).
cost_symbol("Jodah, the Unifier",2,u).
cost_symbol("Jodah, the Unifier",3,b).
cost_symbol("Jodah, the Unifier",4,r).
cost_symbol("Jodah, the Unifier",5,g).
identity("Jodah, the Unifier",w).
identity("Jodah, the Unifier",u).
identity("Jodah, the Unifier",b).
identity("Jodah, the Unifier",r).
identity("Jodah, the Unifier",g).
printed("Jodah, the Unifier",supertype(legendary)).
printed("Jodah, the Unifier",type(creature)).
printed("Jodah, the Unifier",subtype(creature,"Human")).
printed("Jodah, the Unifier",subtype(creature,"Wizard")).
printed("Jodah, the Unifier",color(w)).
printed("Jodah, the Unifier",color(u)).
printed("Jodah, the Unifier",color(b)).
printed("Jodah, the Unifier",color(r)).
printed("Jodah, the Unifier",color(g)).
printed("Jodah, the Unifier",ability(("Jodah, the Unifier",1))).
ability(("Jodah, the Unifier",1),static).
continuous(("Jodah, the Unifier",1),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Jodah, the Unifier",1),1,boost(count(filter(battlefield(you),both(supertype(legendary),type(creature)))),count(filter(battlefield(you),both(supertype(legendary),type(creature)))))).
printed("Jodah, the Unifier",ability(("Jodah, the Unifier",2))).
ability(("Jodah, the Unifier",2),triggered).
may_trigger(("Jodah, the Unifier",2),cast(you,filter(self,anything))).
instruction(("Jodah, the Unifier",2),1,future,might(anything)).

card("Jodah's Avenger").
legal("Jodah's Avenger").
printed_size("Jodah's Avenger",4,4).
mana_value("Jodah's Avenger",6).
cost_symbol("Jodah's Avenger",1,u).
identity("Jodah's Avenger",u).
printed("Jodah's Avenger",type(creature)).
printed("Jodah's Avenger",subtype(creature,"Shapeshifter")).
printed("Jodah's Avenger",color(u)).
printed("Jodah's Avenger",ability(("Jodah's Avenger",1))).
ability(("Jodah's Avenger",1),activated).
lasting(("Jodah's Avenger",1)).
on_source(("Jodah's Avenger",1)).
continuous(("Jodah's Avenger",1),1,filter(target,anything),always).
change(("Jodah's Avenger",1),1,boost(-1,-1)).
unmodelled(("Jodah's Avenger",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Jodah's Avenger",1),keywords,filter(target,anything)).
unmodelled(("Jodah's Avenger",1),keyword("vigilance"),filter(target,anything)).
unmodelled(("Jodah's Avenger",1),keyword("shadow"),filter(target,anything)).
instruction(("Jodah's Avenger",1),1,self,might(brief(size))).
instruction(("Jodah's Avenger",1),1,self,might(presence)).
instruction(("Jodah's Avenger",1),1,self,might(brief(traits))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Jodah's Codex").
legal("Jodah's Codex").
mana_value("Jodah's Codex",5).
printed("Jodah's Codex",type(artifact)).
printed("Jodah's Codex",subtype(artifact,"Book")).
printed("Jodah's Codex",ability(("Jodah's Codex",1))).
ability(("Jodah's Codex",1),activated).
tap_cost(("Jodah's Codex",1)).
instruction(("Jodah's Codex",1),1,game,draw).

card("Joel, Resolute Survivor").
printed_size("Joel, Resolute Survivor",4,4).
mana_value("Joel, Resolute Survivor",5).
cost_symbol("Joel, Resolute Survivor",1,b).
cost_symbol("Joel, Resolute Survivor",2,g).
identity("Joel, Resolute Survivor",b).
identity("Joel, Resolute Survivor",g).
printed("Joel, Resolute Survivor",supertype(legendary)).
printed("Joel, Resolute Survivor",type(creature)).
printed("Joel, Resolute Survivor",subtype(creature,"Human")).
printed("Joel, Resolute Survivor",subtype(creature,"Survivor")).
printed("Joel, Resolute Survivor",color(b)).
printed("Joel, Resolute Survivor",color(g)).
printed("Joel, Resolute Survivor",keyword("menace")).
printed("Joel, Resolute Survivor",keyword("partner")).
printed("Joel, Resolute Survivor",ability(("Joel, Resolute Survivor",1))).
ability(("Joel, Resolute Survivor",1),triggered).
may_trigger(("Joel, Resolute Survivor",1),dies(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Joel, Resolute Survivor",1),1,self,put("+1/+1",1)).
instruction(("Joel, Resolute Survivor",1),2,game,draw).

card("Johan").
legal("Johan").
printed_size("Johan",5,4).
mana_value("Johan",6).
cost_symbol("Johan",1,r).
cost_symbol("Johan",2,g).
cost_symbol("Johan",3,w).
identity("Johan",w).
identity("Johan",r).
identity("Johan",g).
printed("Johan",supertype(legendary)).
printed("Johan",type(creature)).
printed("Johan",subtype(creature,"Human")).
printed("Johan",subtype(creature,"Wizard")).
printed("Johan",color(w)).
printed("Johan",color(r)).
printed("Johan",color(g)).
printed("Johan",ability(("Johan",1))).
ability(("Johan",1),triggered).
lasting(("Johan",1)).
on_source(("Johan",1)).
ability(("Johan",2),static).
continuous(("Johan",1),1,filter(target,anything),always).
change(("Johan",1),1,add(ability(("Johan",2)))).
may_trigger(("Johan",1),turn_ends(you)).
instruction(("Johan",1),1,self,might(traits)).
instruction(("Johan",1),1,all,might(tapped)).

card("Johann, Apprentice Sorcerer").
legal("Johann, Apprentice Sorcerer").
printed_size("Johann, Apprentice Sorcerer",2,5).
mana_value("Johann, Apprentice Sorcerer",4).
cost_symbol("Johann, Apprentice Sorcerer",1,u).
cost_symbol("Johann, Apprentice Sorcerer",2,r).
identity("Johann, Apprentice Sorcerer",u).
identity("Johann, Apprentice Sorcerer",r).
printed("Johann, Apprentice Sorcerer",supertype(legendary)).
printed("Johann, Apprentice Sorcerer",type(creature)).
printed("Johann, Apprentice Sorcerer",subtype(creature,"Human")).
printed("Johann, Apprentice Sorcerer",subtype(creature,"Wizard")).
printed("Johann, Apprentice Sorcerer",subtype(creature,"Sorcerer")).
printed("Johann, Apprentice Sorcerer",color(u)).
printed("Johann, Apprentice Sorcerer",color(r)).
printed("Johann, Apprentice Sorcerer",ability(("Johann, Apprentice Sorcerer",1))).
ability(("Johann, Apprentice Sorcerer",1),static).
printed("Johann, Apprentice Sorcerer",ability(("Johann, Apprentice Sorcerer",2))).
ability(("Johann, Apprentice Sorcerer",2),static).

card("Johann's Stopgap").
legal("Johann's Stopgap").
mana_value("Johann's Stopgap",4).
cost_symbol("Johann's Stopgap",1,u).
identity("Johann's Stopgap",u).
printed("Johann's Stopgap",type(sorcery)).
printed("Johann's Stopgap",color(u)).
printed("Johann's Stopgap",keyword("bargain")).
printed("Johann's Stopgap",ability(("Johann's Stopgap",1))).
ability(("Johann's Stopgap",1),spell).
targeted(("Johann's Stopgap",1)).
target(("Johann's Stopgap",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Johann's Stopgap",1),1,slot(1),move(bounce)).
instruction(("Johann's Stopgap",1),2,game,draw).

card("Johnny, Combo Player").
printed_size("Johnny, Combo Player",1,1).
mana_value("Johnny, Combo Player",4).
cost_symbol("Johnny, Combo Player",1,u).
cost_symbol("Johnny, Combo Player",2,u).
identity("Johnny, Combo Player",u).
printed("Johnny, Combo Player",supertype(legendary)).
printed("Johnny, Combo Player",type(creature)).
printed("Johnny, Combo Player",subtype(creature,"Human")).
printed("Johnny, Combo Player",subtype(creature,"Gamer")).
printed("Johnny, Combo Player",color(u)).
printed("Johnny, Combo Player",ability(("Johnny, Combo Player",1))).
ability(("Johnny, Combo Player",1),activated).
instruction(("Johnny, Combo Player",1),1,game,might(cards)).

card("Johtull Wurm").
legal("Johtull Wurm").
printed_size("Johtull Wurm",6,6).
mana_value("Johtull Wurm",6).
cost_symbol("Johtull Wurm",1,g).
identity("Johtull Wurm",g).
printed("Johtull Wurm",type(creature)).
printed("Johtull Wurm",subtype(creature,"Wurm")).
printed("Johtull Wurm",color(g)).
printed("Johtull Wurm",ability(("Johtull Wurm",1))).
ability(("Johtull Wurm",1),triggered).
lasting(("Johtull Wurm",1)).
on_source(("Johtull Wurm",1)).
unmodelled(("Johtull Wurm",1),size,filter(target,anything)).

card("Join Forces").
legal("Join Forces").
mana_value("Join Forces",3).
cost_symbol("Join Forces",1,w).
identity("Join Forces",w).
printed("Join Forces",type(instant)).
printed("Join Forces",color(w)).
printed("Join Forces",ability(("Join Forces",1))).
ability(("Join Forces",1),spell).
targeted(("Join Forces",1)).
lasting(("Join Forces",1)).
continuous(("Join Forces",1),1,filter(target,anything),always).
change(("Join Forces",1),1,boost(2,2)).
target(("Join Forces",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Join Forces",1),1,slot(1),untap).
instruction(("Join Forces",1),2,slot(1),might(brief(size))).

card("Join Shields").
legal("Join Shields").
mana_value("Join Shields",5).
cost_symbol("Join Shields",1,g).
cost_symbol("Join Shields",2,w).
identity("Join Shields",w).
identity("Join Shields",g).
printed("Join Shields",type(instant)).
printed("Join Shields",color(w)).
printed("Join Shields",color(g)).
printed("Join Shields",ability(("Join Shields",1))).
ability(("Join Shields",1),spell).
lasting(("Join Shields",1)).
continuous(("Join Shields",1),1,filter(target,anything),always).
change(("Join Shields",1),1,add(keyword("hexproof"))).
change(("Join Shields",1),1,add(keyword("indestructible"))).
instruction(("Join Shields",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Join Shields",1),2,all,might(brief(traits))).

card("Join the Dance").
legal("Join the Dance").
mana_value("Join the Dance",2).
cost_symbol("Join the Dance",1,g).
cost_symbol("Join the Dance",2,w).
identity("Join the Dance",w).
identity("Join the Dance",g).
printed("Join the Dance",type(sorcery)).
printed("Join the Dance",color(w)).
printed("Join the Dance",color(g)).
printed("Join the Dance",keyword("flashback")).
printed("Join the Dance",ability(("Join the Dance",1))).
ability(("Join the Dance",1),spell).
instruction(("Join the Dance",1),1,game,might(newcomers)).

card("Join the Dead").
legal("Join the Dead").
mana_value("Join the Dead",3).
cost_symbol("Join the Dead",1,b).
cost_symbol("Join the Dead",2,b).
identity("Join the Dead",b).
printed("Join the Dead",type(instant)).
printed("Join the Dead",color(b)).
printed("Join the Dead",ability(("Join the Dead",1))).
ability(("Join the Dead",1),spell).
targeted(("Join the Dead",1)).
lasting(("Join the Dead",1)).
unmodelled(("Join the Dead",1),size,filter(target,anything)).
target(("Join the Dead",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Join the Dead",1),1,slot(1),might(brief(size))).
instruction(("Join the Dead",1),1,slot(1),might(presence)).

card("Join the Group").
mana_value("Join the Group",3).
cost_symbol("Join the Group",1,r).
identity("Join the Group",r).
printed("Join the Group",type(sorcery)).
printed("Join the Group",subtype(instant,"Adventure")).
printed("Join the Group",color(r)).
printed("Join the Group",ability(("Join the Group",1))).
ability(("Join the Group",1),spell).
instruction(("Join the Group",1),1,future,might(anything)).
face_of("Join the Group","Champions of Archery // Join the Group",2).

card("Join the Maestros").
legal("Join the Maestros").
mana_value("Join the Maestros",5).
cost_symbol("Join the Maestros",1,b).
identity("Join the Maestros",b).
printed("Join the Maestros",type(sorcery)).
printed("Join the Maestros",color(b)).
printed("Join the Maestros",keyword("casualty")).
printed("Join the Maestros",ability(("Join the Maestros",1))).
ability(("Join the Maestros",1),spell).
instruction(("Join the Maestros",1),1,game,might(newcomers)).

card("Join the Ranks").
legal("Join the Ranks").
mana_value("Join the Ranks",4).
cost_symbol("Join the Ranks",1,w).
identity("Join the Ranks",w).
printed("Join the Ranks",type(instant)).
printed("Join the Ranks",color(w)).
printed("Join the Ranks",ability(("Join the Ranks",1))).
ability(("Join the Ranks",1),spell).
instruction(("Join the Ranks",1),1,game,might(newcomers)).

card("Join the Winning Team").
mana_value("Join the Winning Team",3).
cost_symbol("Join the Winning Team",1,r).
identity("Join the Winning Team",r).
printed("Join the Winning Team",type(sorcery)).
printed("Join the Winning Team",color(r)).
printed("Join the Winning Team",ability(("Join the Winning Team",1))).
ability(("Join the Winning Team",1),spell).
targeted(("Join the Winning Team",1)).
lasting(("Join the Winning Team",1)).
continuous(("Join the Winning Team",1),1,filter(target,anything),always).
change(("Join the Winning Team",1),1,take_control).
change(("Join the Winning Team",1),1,add(keyword("haste"))).
target(("Join the Winning Team",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),subtype(artifact,"Equipment"))))).
instruction(("Join the Winning Team",1),1,slot(1),seize(turn)).
instruction(("Join the Winning Team",1),2,slot(1),untap).
instruction(("Join the Winning Team",1),3,slot(1),grant("haste")).
instruction(("Join the Winning Team",1),4,future,might(anything)).
instruction(("Join the Winning Team",1),5,self,move(exile)).

card("Joined Researchers").
printed_size("Joined Researchers",2,2).
mana_value("Joined Researchers",2).
cost_symbol("Joined Researchers",1,w).
identity("Joined Researchers",w).
printed("Joined Researchers",type(creature)).
printed("Joined Researchers",subtype(creature,"Human")).
printed("Joined Researchers",subtype(creature,"Cleric")).
printed("Joined Researchers",subtype(creature,"Wizard")).
printed("Joined Researchers",color(w)).
printed("Joined Researchers",keyword("first strike")).
printed("Joined Researchers",ability(("Joined Researchers",1))).
ability(("Joined Researchers",1),triggered).
may_trigger(("Joined Researchers",1),turn_ends(everyone)).
triggers_if(("Joined Researchers",1),unknown).
instruction(("Joined Researchers",1),1,self,begin(game)).
instruction(("Joined Researchers",1),1,self,otherwise(traits)).
instruction(("Joined Researchers",1),1,self,otherwise(size)).
instruction(("Joined Researchers",1),1,self,otherwise(presence)).
instruction(("Joined Researchers",1),1,self,otherwise(counters)).
face_of("Joined Researchers","Joined Researchers // Secret Rendezvous",1).

card("Joiner Adept").
legal("Joiner Adept").
printed_size("Joiner Adept",2,1).
mana_value("Joiner Adept",2).
cost_symbol("Joiner Adept",1,g).
identity("Joiner Adept",g).
printed("Joiner Adept",type(creature)).
printed("Joiner Adept",subtype(creature,"Elf")).
printed("Joiner Adept",subtype(creature,"Druid")).
printed("Joiner Adept",color(g)).
printed("Joiner Adept",ability(("Joiner Adept",1))).
ability(("Joiner Adept",1),static).
ability(("Joiner Adept",2),activated).
tap_cost(("Joiner Adept",2)).
adds(("Joiner Adept",2),mana(any_color,1)).
instruction(("Joiner Adept",2),1,game,might(mana)).
continuous(("Joiner Adept",1),1,filter(battlefield(you),type(land)),always).
change(("Joiner Adept",1),1,add(ability(("Joiner Adept",2)))).

card("Joint Assault").
legal("Joint Assault").
mana_value("Joint Assault",1).
cost_symbol("Joint Assault",1,g).
identity("Joint Assault",g).
printed("Joint Assault",type(instant)).
printed("Joint Assault",color(g)).
printed("Joint Assault",ability(("Joint Assault",1))).
ability(("Joint Assault",1),spell).
targeted(("Joint Assault",1)).
lasting(("Joint Assault",1)).
unmodelled(("Joint Assault",1),size,filter(target,anything)).
target(("Joint Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Joint Assault",1),1,slot(1),boost(2,2)).
instruction(("Joint Assault",1),2,slot(1),might(brief(size))).

card("Joint Exploration").
legal("Joint Exploration").
mana_value("Joint Exploration",2).
cost_symbol("Joint Exploration",1,u).
identity("Joint Exploration",u).
identity("Joint Exploration",g).
printed("Joint Exploration",type(instant)).
printed("Joint Exploration",color(u)).
printed("Joint Exploration",keyword("kicker")).
printed("Joint Exploration",ability(("Joint Exploration",1))).
ability(("Joint Exploration",1),spell).
instruction(("Joint Exploration",1),1,game,draw).
instruction(("Joint Exploration",1),2,future,might(anything)).
guard(("Joint Exploration",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Jokulhaups").
legal("Jokulhaups").
mana_value("Jokulhaups",6).
cost_symbol("Jokulhaups",1,r).
cost_symbol("Jokulhaups",2,r).
identity("Jokulhaups",r).
printed("Jokulhaups",type(sorcery)).
printed("Jokulhaups",color(r)).
printed("Jokulhaups",ability(("Jokulhaups",1))).
ability(("Jokulhaups",1),spell).
instruction(("Jokulhaups",1),1,each(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land)))),move(destroy)).

card("Jokulmorder").
legal("Jokulmorder").
printed_size("Jokulmorder",12,12).
mana_value("Jokulmorder",7).
cost_symbol("Jokulmorder",1,u).
cost_symbol("Jokulmorder",2,u).
cost_symbol("Jokulmorder",3,u).
identity("Jokulmorder",u).
printed("Jokulmorder",type(creature)).
printed("Jokulmorder",subtype(creature,"Leviathan")).
printed("Jokulmorder",color(u)).
printed("Jokulmorder",keyword("trample")).
printed("Jokulmorder",ability(("Jokulmorder",1))).
ability(("Jokulmorder",1),static).
on_entering(("Jokulmorder",1)).
instruction(("Jokulmorder",1),1,self,tap).
printed("Jokulmorder",ability(("Jokulmorder",2))).
ability(("Jokulmorder",2),triggered).
triggers(("Jokulmorder",2),enters(filter(self,anything))).
instruction(("Jokulmorder",2),1,all,might(presence)).
instruction(("Jokulmorder",2),1,game,might(cards)).
printed("Jokulmorder",ability(("Jokulmorder",3))).
ability(("Jokulmorder",3),static).
governs(("Jokulmorder",3),stays_tapped,filter(self,anything),always).
printed("Jokulmorder",ability(("Jokulmorder",4))).
ability(("Jokulmorder",4),triggered).
may_trigger(("Jokulmorder",4),enters(filter(battlefield(everyone),anything))).
instruction(("Jokulmorder",4),1,self,might(tapped)).

card("Jolene, Plundering Pugilist").
legal("Jolene, Plundering Pugilist").
printed_size("Jolene, Plundering Pugilist",4,2).
mana_value("Jolene, Plundering Pugilist",3).
cost_symbol("Jolene, Plundering Pugilist",1,r).
cost_symbol("Jolene, Plundering Pugilist",2,g).
identity("Jolene, Plundering Pugilist",r).
identity("Jolene, Plundering Pugilist",g).
printed("Jolene, Plundering Pugilist",supertype(legendary)).
printed("Jolene, Plundering Pugilist",type(creature)).
printed("Jolene, Plundering Pugilist",subtype(creature,"Human")).
printed("Jolene, Plundering Pugilist",subtype(creature,"Mercenary")).
printed("Jolene, Plundering Pugilist",color(r)).
printed("Jolene, Plundering Pugilist",color(g)).
printed("Jolene, Plundering Pugilist",ability(("Jolene, Plundering Pugilist",1))).
ability(("Jolene, Plundering Pugilist",1),triggered).
printed("Jolene, Plundering Pugilist",ability(("Jolene, Plundering Pugilist",2))).
ability(("Jolene, Plundering Pugilist",2),activated).
targeted(("Jolene, Plundering Pugilist",2)).
cost(("Jolene, Plundering Pugilist",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
target(("Jolene, Plundering Pugilist",2),1,1,1,any).
instruction(("Jolene, Plundering Pugilist",2),1,slot(1),damage(1)).

card("Jolene, the Plunder Queen").
legal("Jolene, the Plunder Queen").
printed_size("Jolene, the Plunder Queen",2,2).
mana_value("Jolene, the Plunder Queen",4).
cost_symbol("Jolene, the Plunder Queen",1,r).
cost_symbol("Jolene, the Plunder Queen",2,g).
identity("Jolene, the Plunder Queen",r).
identity("Jolene, the Plunder Queen",g).
printed("Jolene, the Plunder Queen",supertype(legendary)).
printed("Jolene, the Plunder Queen",type(creature)).
printed("Jolene, the Plunder Queen",subtype(creature,"Human")).
printed("Jolene, the Plunder Queen",subtype(creature,"Warrior")).
printed("Jolene, the Plunder Queen",color(r)).
printed("Jolene, the Plunder Queen",color(g)).
printed("Jolene, the Plunder Queen",ability(("Jolene, the Plunder Queen",1))).
ability(("Jolene, the Plunder Queen",1),triggered).
printed("Jolene, the Plunder Queen",ability(("Jolene, the Plunder Queen",2))).
ability(("Jolene, the Plunder Queen",2),static).
printed("Jolene, the Plunder Queen",ability(("Jolene, the Plunder Queen",3))).
ability(("Jolene, the Plunder Queen",3),activated).
cost(("Jolene, the Plunder Queen",3),give(sacrifice,5,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Jolene, the Plunder Queen",3),1,self,put("+1/+1",5)).

card("Jolly Gerbils").
legal("Jolly Gerbils").
printed_size("Jolly Gerbils",2,3).
mana_value("Jolly Gerbils",2).
cost_symbol("Jolly Gerbils",1,w).
identity("Jolly Gerbils",w).
printed("Jolly Gerbils",type(creature)).
printed("Jolly Gerbils",subtype(creature,"Hamster")).
printed("Jolly Gerbils",subtype(creature,"Citizen")).
printed("Jolly Gerbils",color(w)).
printed("Jolly Gerbils",ability(("Jolly Gerbils",1))).
ability(("Jolly Gerbils",1),triggered).
may_trigger(("Jolly Gerbils",1),effect).
instruction(("Jolly Gerbils",1),1,game,draw).

card("Jolrael, Empress of Beasts").
legal("Jolrael, Empress of Beasts").
printed_size("Jolrael, Empress of Beasts",3,3).
mana_value("Jolrael, Empress of Beasts",5).
cost_symbol("Jolrael, Empress of Beasts",1,g).
cost_symbol("Jolrael, Empress of Beasts",2,g).
identity("Jolrael, Empress of Beasts",g).
printed("Jolrael, Empress of Beasts",supertype(legendary)).
printed("Jolrael, Empress of Beasts",type(creature)).
printed("Jolrael, Empress of Beasts",subtype(creature,"Human")).
printed("Jolrael, Empress of Beasts",subtype(creature,"Spellshaper")).
printed("Jolrael, Empress of Beasts",color(g)).
printed("Jolrael, Empress of Beasts",ability(("Jolrael, Empress of Beasts",1))).
ability(("Jolrael, Empress of Beasts",1),activated).
tap_cost(("Jolrael, Empress of Beasts",1)).
targeted(("Jolrael, Empress of Beasts",1)).
lasting(("Jolrael, Empress of Beasts",1)).
continuous(("Jolrael, Empress of Beasts",1),1,filter(battlefield(target_player),type(land)),always).
change(("Jolrael, Empress of Beasts",1),1,add(type(creature))).
change(("Jolrael, Empress of Beasts",1),1,set_size(3,3)).
cost(("Jolrael, Empress of Beasts",1),give(discard,2,filter(hand(you),anything))).
target(("Jolrael, Empress of Beasts",1),1,1,1,unknown).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(brief(traits))).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(brief(size))).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(presence)).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(counters)).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(traits)).
instruction(("Jolrael, Empress of Beasts",1),1,all,might(size)).

card("Jolrael, Mwonvuli Recluse").
legal("Jolrael, Mwonvuli Recluse").
printed_size("Jolrael, Mwonvuli Recluse",1,2).
mana_value("Jolrael, Mwonvuli Recluse",2).
cost_symbol("Jolrael, Mwonvuli Recluse",1,g).
identity("Jolrael, Mwonvuli Recluse",g).
printed("Jolrael, Mwonvuli Recluse",supertype(legendary)).
printed("Jolrael, Mwonvuli Recluse",type(creature)).
printed("Jolrael, Mwonvuli Recluse",subtype(creature,"Human")).
printed("Jolrael, Mwonvuli Recluse",subtype(creature,"Druid")).
printed("Jolrael, Mwonvuli Recluse",color(g)).
printed("Jolrael, Mwonvuli Recluse",ability(("Jolrael, Mwonvuli Recluse",1))).
ability(("Jolrael, Mwonvuli Recluse",1),triggered).
may_trigger(("Jolrael, Mwonvuli Recluse",1),drawing).
instruction(("Jolrael, Mwonvuli Recluse",1),1,game,might(newcomers)).
printed("Jolrael, Mwonvuli Recluse",ability(("Jolrael, Mwonvuli Recluse",2))).
ability(("Jolrael, Mwonvuli Recluse",2),activated).
lasting(("Jolrael, Mwonvuli Recluse",2)).
unmodelled(("Jolrael, Mwonvuli Recluse",2),size,filter(battlefield(you),type(creature))).
instruction(("Jolrael, Mwonvuli Recluse",2),1,all,might(brief(size))).
instruction(("Jolrael, Mwonvuli Recluse",2),1,all,might(presence)).
instruction(("Jolrael, Mwonvuli Recluse",2),1,all,might(brief(traits))).

card("Jolrael, Voice of Zhalfir").
legal("Jolrael, Voice of Zhalfir").
printed_size("Jolrael, Voice of Zhalfir",3,3).
mana_value("Jolrael, Voice of Zhalfir",4).
cost_symbol("Jolrael, Voice of Zhalfir",1,g).
cost_symbol("Jolrael, Voice of Zhalfir",2,u).
identity("Jolrael, Voice of Zhalfir",u).
identity("Jolrael, Voice of Zhalfir",g).
printed("Jolrael, Voice of Zhalfir",supertype(legendary)).
printed("Jolrael, Voice of Zhalfir",type(creature)).
printed("Jolrael, Voice of Zhalfir",subtype(creature,"Human")).
printed("Jolrael, Voice of Zhalfir",subtype(creature,"Druid")).
printed("Jolrael, Voice of Zhalfir",color(u)).
printed("Jolrael, Voice of Zhalfir",color(g)).
printed("Jolrael, Voice of Zhalfir",ability(("Jolrael, Voice of Zhalfir",1))).
ability(("Jolrael, Voice of Zhalfir",1),triggered).
targeted(("Jolrael, Voice of Zhalfir",1)).
lasting(("Jolrael, Voice of Zhalfir",1)).
continuous(("Jolrael, Voice of Zhalfir",1),1,filter(target,anything),always).
change(("Jolrael, Voice of Zhalfir",1),1,clear(colors)).
change(("Jolrael, Voice of Zhalfir",1),1,add(color(g))).
change(("Jolrael, Voice of Zhalfir",1),1,add(color(u))).
change(("Jolrael, Voice of Zhalfir",1),1,add(subtype(creature,"Bird"))).
change(("Jolrael, Voice of Zhalfir",1),1,add(type(creature))).
change(("Jolrael, Voice of Zhalfir",1),1,add(keyword("flying"))).
change(("Jolrael, Voice of Zhalfir",1),1,add(keyword("haste"))).
unmodelled(("Jolrael, Voice of Zhalfir",1),size,filter(target,anything)).
may_trigger(("Jolrael, Voice of Zhalfir",1),turn_ends(you)).
target(("Jolrael, Voice of Zhalfir",1),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(brief(traits))).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(brief(size))).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(presence)).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(counters)).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(traits)).
instruction(("Jolrael, Voice of Zhalfir",1),1,slot(1),might(size)).
printed("Jolrael, Voice of Zhalfir",ability(("Jolrael, Voice of Zhalfir",2))).
ability(("Jolrael, Voice of Zhalfir",2),triggered).

card("Jolrael's Centaur").
legal("Jolrael's Centaur").
printed_size("Jolrael's Centaur",2,2).
mana_value("Jolrael's Centaur",3).
cost_symbol("Jolrael's Centaur",1,g).
cost_symbol("Jolrael's Centaur",2,g).
identity("Jolrael's Centaur",g).
printed("Jolrael's Centaur",type(creature)).
printed("Jolrael's Centaur",subtype(creature,"Centaur")).
printed("Jolrael's Centaur",subtype(creature,"Archer")).
printed("Jolrael's Centaur",color(g)).
printed("Jolrael's Centaur",keyword("shroud")).
printed("Jolrael's Centaur",keyword("flanking")).

card("Jolrael's Favor").
legal("Jolrael's Favor").
mana_value("Jolrael's Favor",2).
cost_symbol("Jolrael's Favor",1,g).
identity("Jolrael's Favor",g).
printed("Jolrael's Favor",type(enchantment)).
printed("Jolrael's Favor",subtype(enchantment,"Aura")).
printed("Jolrael's Favor",color(g)).
printed("Jolrael's Favor",keyword("flash")).
printed("Jolrael's Favor",keyword("enchant")).
printed("Jolrael's Favor",ability(("Jolrael's Favor",1))).
ability(("Jolrael's Favor",1),static).
enchants(("Jolrael's Favor",1)).
target(("Jolrael's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Jolrael's Favor",ability(("Jolrael's Favor",2))).
ability(("Jolrael's Favor",2),activated).
instruction(("Jolrael's Favor",2),1,all,might(shield)).

card("Jolt").
legal("Jolt").
mana_value("Jolt",3).
cost_symbol("Jolt",1,u).
identity("Jolt",u).
printed("Jolt",type(instant)).
printed("Jolt",color(u)).
printed("Jolt",ability(("Jolt",1))).
ability(("Jolt",1),spell).
targeted(("Jolt",1)).
target(("Jolt",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Jolt",1),1,slot(1),might(tapped)).
instruction(("Jolt",1),1,game,might(cards)).

card("Jolted Awake").
legal("Jolted Awake").
mana_value("Jolted Awake",1).
cost_symbol("Jolted Awake",1,w).
identity("Jolted Awake",w).
printed("Jolted Awake",type(sorcery)).
printed("Jolted Awake",color(w)).
printed("Jolted Awake",keyword("cycling")).
printed("Jolted Awake",ability(("Jolted Awake",1))).
ability(("Jolted Awake",1),spell).
targeted(("Jolted Awake",1)).
target(("Jolted Awake",1),1,0,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Jolted Awake",1),1,future,might(anything)).
printed("Jolted Awake",ability(("Jolted Awake",2))).
ability(("Jolted Awake",2),activated).
cost(("Jolted Awake",2),give(discard,1,filter(self,anything))).
restriction(("Jolted Awake",2),elsewhere).

card("Jolting Merfolk").
legal("Jolting Merfolk").
printed_size("Jolting Merfolk",2,2).
mana_value("Jolting Merfolk",4).
cost_symbol("Jolting Merfolk",1,u).
cost_symbol("Jolting Merfolk",2,u).
identity("Jolting Merfolk",u).
printed("Jolting Merfolk",type(creature)).
printed("Jolting Merfolk",subtype(creature,"Merfolk")).
printed("Jolting Merfolk",color(u)).
printed("Jolting Merfolk",keyword("fading")).
printed("Jolting Merfolk",ability(("Jolting Merfolk",1))).
ability(("Jolting Merfolk",1),activated).
targeted(("Jolting Merfolk",1)).
cost(("Jolting Merfolk",1),remove("fade",1)).
target(("Jolting Merfolk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jolting Merfolk",1),1,slot(1),tap).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Jolting Merfolk","fade",4).

card("Jon Irenicus, Shattered One").
legal("Jon Irenicus, Shattered One").
printed_size("Jon Irenicus, Shattered One",3,3).
mana_value("Jon Irenicus, Shattered One",4).
cost_symbol("Jon Irenicus, Shattered One",1,u).
cost_symbol("Jon Irenicus, Shattered One",2,b).
identity("Jon Irenicus, Shattered One",u).
identity("Jon Irenicus, Shattered One",b).
printed("Jon Irenicus, Shattered One",supertype(legendary)).
printed("Jon Irenicus, Shattered One",type(creature)).
printed("Jon Irenicus, Shattered One",subtype(creature,"Elf")).
printed("Jon Irenicus, Shattered One",subtype(creature,"Wizard")).
printed("Jon Irenicus, Shattered One",color(u)).
printed("Jon Irenicus, Shattered One",color(b)).
printed("Jon Irenicus, Shattered One",ability(("Jon Irenicus, Shattered One",1))).
ability(("Jon Irenicus, Shattered One",1),triggered).
targeted(("Jon Irenicus, Shattered One",1)).
lasting(("Jon Irenicus, Shattered One",1)).
unmodelled(("Jon Irenicus, Shattered One",1),control,filter(battlefield(everyone),anything)).
ability(("Jon Irenicus, Shattered One",3),static).
governs(("Jon Irenicus, Shattered One",3),unread(paying),filter(self,anything),always).
continuous(("Jon Irenicus, Shattered One",1),1,filter(target,anything),always).
change(("Jon Irenicus, Shattered One",1),1,add(ability(("Jon Irenicus, Shattered One",3)))).
may_trigger(("Jon Irenicus, Shattered One",1),turn_ends(you)).
target(("Jon Irenicus, Shattered One",1),1,1,1,player(opponents)).
target(("Jon Irenicus, Shattered One",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jon Irenicus, Shattered One",1),1,slot(1),might(control)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(2),might(control)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(1),might(counters)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(2),might(counters)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(1),might(tapped)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(2),might(tapped)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(1),might(traits)).
instruction(("Jon Irenicus, Shattered One",1),1,slot(2),might(traits)).
printed("Jon Irenicus, Shattered One",ability(("Jon Irenicus, Shattered One",2))).
ability(("Jon Irenicus, Shattered One",2),triggered).

card("Jon Irenicus, the Exile").
printed_size("Jon Irenicus, the Exile",3,5).
mana_value("Jon Irenicus, the Exile",4).
cost_symbol("Jon Irenicus, the Exile",1,u).
cost_symbol("Jon Irenicus, the Exile",2,b).
identity("Jon Irenicus, the Exile",u).
identity("Jon Irenicus, the Exile",b).
printed("Jon Irenicus, the Exile",supertype(legendary)).
printed("Jon Irenicus, the Exile",type(creature)).
printed("Jon Irenicus, the Exile",subtype(creature,"Elf")).
printed("Jon Irenicus, the Exile",subtype(creature,"Wizard")).
printed("Jon Irenicus, the Exile",color(u)).
printed("Jon Irenicus, the Exile",color(b)).
printed("Jon Irenicus, the Exile",ability(("Jon Irenicus, the Exile",1))).
ability(("Jon Irenicus, the Exile",1),triggered).
targeted(("Jon Irenicus, the Exile",1)).
may_trigger(("Jon Irenicus, the Exile",1),turn_ends(you)).
target(("Jon Irenicus, the Exile",1),1,1,1,player(opponents)).
instruction(("Jon Irenicus, the Exile",1),1,slot(1),might(traits)).
instruction(("Jon Irenicus, the Exile",1),1,game,might(cards)).

card("Joo Dee, One of Many").
printed_size("Joo Dee, One of Many",2,2).
mana_value("Joo Dee, One of Many",2).
cost_symbol("Joo Dee, One of Many",1,b).
identity("Joo Dee, One of Many",b).
printed("Joo Dee, One of Many",type(creature)).
printed("Joo Dee, One of Many",subtype(creature,"Human")).
printed("Joo Dee, One of Many",subtype(creature,"Advisor")).
printed("Joo Dee, One of Many",color(b)).
printed("Joo Dee, One of Many",ability(("Joo Dee, One of Many",1))).
ability(("Joo Dee, One of Many",1),activated).
tap_cost(("Joo Dee, One of Many",1)).
instruction(("Joo Dee, One of Many",1),1,future,might(anything)).

card("Jor Kadeen, First Goldwarden").
legal("Jor Kadeen, First Goldwarden").
printed_size("Jor Kadeen, First Goldwarden",2,2).
mana_value("Jor Kadeen, First Goldwarden",2).
cost_symbol("Jor Kadeen, First Goldwarden",1,r).
cost_symbol("Jor Kadeen, First Goldwarden",2,w).
identity("Jor Kadeen, First Goldwarden",w).
identity("Jor Kadeen, First Goldwarden",r).
printed("Jor Kadeen, First Goldwarden",supertype(legendary)).
printed("Jor Kadeen, First Goldwarden",type(creature)).
printed("Jor Kadeen, First Goldwarden",subtype(creature,"Human")).
printed("Jor Kadeen, First Goldwarden",subtype(creature,"Rebel")).
printed("Jor Kadeen, First Goldwarden",color(w)).
printed("Jor Kadeen, First Goldwarden",color(r)).
printed("Jor Kadeen, First Goldwarden",keyword("trample")).
printed("Jor Kadeen, First Goldwarden",ability(("Jor Kadeen, First Goldwarden",1))).
ability(("Jor Kadeen, First Goldwarden",1),triggered).
lasting(("Jor Kadeen, First Goldwarden",1)).
on_source(("Jor Kadeen, First Goldwarden",1)).
unmodelled(("Jor Kadeen, First Goldwarden",1),size,filter(target,anything)).

card("Jor Kadeen, the Prevailer").
legal("Jor Kadeen, the Prevailer").
printed_size("Jor Kadeen, the Prevailer",5,4).
mana_value("Jor Kadeen, the Prevailer",5).
cost_symbol("Jor Kadeen, the Prevailer",1,r).
cost_symbol("Jor Kadeen, the Prevailer",2,w).
identity("Jor Kadeen, the Prevailer",w).
identity("Jor Kadeen, the Prevailer",r).
printed("Jor Kadeen, the Prevailer",supertype(legendary)).
printed("Jor Kadeen, the Prevailer",type(creature)).
printed("Jor Kadeen, the Prevailer",subtype(creature,"Human")).
printed("Jor Kadeen, the Prevailer",subtype(creature,"Warrior")).
printed("Jor Kadeen, the Prevailer",color(w)).
printed("Jor Kadeen, the Prevailer",color(r)).
printed("Jor Kadeen, the Prevailer",keyword("first strike")).
printed("Jor Kadeen, the Prevailer",ability(("Jor Kadeen, the Prevailer",1))).
ability(("Jor Kadeen, the Prevailer",1),static).
continuous(("Jor Kadeen, the Prevailer",1),1,filter(battlefield(you),type(creature)),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Jor Kadeen, the Prevailer",1),1,boost(3,0)).

card("Joraga Auxiliary").
legal("Joraga Auxiliary").
printed_size("Joraga Auxiliary",2,3).
mana_value("Joraga Auxiliary",3).
cost_symbol("Joraga Auxiliary",1,g).
cost_symbol("Joraga Auxiliary",2,w).
identity("Joraga Auxiliary",w).
identity("Joraga Auxiliary",g).
printed("Joraga Auxiliary",type(creature)).
printed("Joraga Auxiliary",subtype(creature,"Elf")).
printed("Joraga Auxiliary",subtype(creature,"Soldier")).
printed("Joraga Auxiliary",subtype(creature,"Ally")).
printed("Joraga Auxiliary",color(w)).
printed("Joraga Auxiliary",color(g)).
printed("Joraga Auxiliary",ability(("Joraga Auxiliary",1))).
ability(("Joraga Auxiliary",1),activated).
instruction(("Joraga Auxiliary",1),1,all,might(counters)).
instruction(("Joraga Auxiliary",1),1,game,might(newcomers)).

card("Joraga Bard").
legal("Joraga Bard").
printed_size("Joraga Bard",1,4).
mana_value("Joraga Bard",4).
cost_symbol("Joraga Bard",1,g).
identity("Joraga Bard",g).
printed("Joraga Bard",type(creature)).
printed("Joraga Bard",subtype(creature,"Elf")).
printed("Joraga Bard",subtype(creature,"Rogue")).
printed("Joraga Bard",subtype(creature,"Bard")).
printed("Joraga Bard",subtype(creature,"Ally")).
printed("Joraga Bard",color(g)).
printed("Joraga Bard",ability(("Joraga Bard",1))).
ability(("Joraga Bard",1),triggered).
lasting(("Joraga Bard",1)).
continuous(("Joraga Bard",1),1,filter(battlefield(you),both(subtype(creature,"Ally"),type(creature))),always).
change(("Joraga Bard",1),1,add(keyword("vigilance"))).
triggers(("Joraga Bard",1),enters(filter(self,anything))).
triggers(("Joraga Bard",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Joraga Bard",1),1,all,might(brief(traits))).

card("Joraga Invocation").
legal("Joraga Invocation").
mana_value("Joraga Invocation",6).
cost_symbol("Joraga Invocation",1,g).
cost_symbol("Joraga Invocation",2,g).
identity("Joraga Invocation",g).
printed("Joraga Invocation",type(sorcery)).
printed("Joraga Invocation",color(g)).
printed("Joraga Invocation",ability(("Joraga Invocation",1))).
ability(("Joraga Invocation",1),spell).
lasting(("Joraga Invocation",1)).
continuous(("Joraga Invocation",1),1,filter(battlefield(you),type(creature)),always).
change(("Joraga Invocation",1),1,boost(3,3)).
instruction(("Joraga Invocation",1),1,all,might(brief(size))).

card("Joraga Peach").
mana_value("Joraga Peach",1).
cost_symbol("Joraga Peach",1,g).
identity("Joraga Peach",g).
printed("Joraga Peach",type(artifact)).
printed("Joraga Peach",subtype(artifact,"Food")).
printed("Joraga Peach",color(g)).
printed("Joraga Peach",ability(("Joraga Peach",1))).
ability(("Joraga Peach",1),triggered).
triggers(("Joraga Peach",1),enters(filter(battlefield(you),type(land)))).
instruction(("Joraga Peach",1),1,self,put("+1/+1",1)).
printed("Joraga Peach",ability(("Joraga Peach",2))).
ability(("Joraga Peach",2),activated).
tap_cost(("Joraga Peach",2)).
targeted(("Joraga Peach",2)).
cost(("Joraga Peach",2),give(sacrifice,1,filter(self,anything))).
target(("Joraga Peach",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Joraga Peach",2),1,game,might(life)).
instruction(("Joraga Peach",2),1,slot(1),might(counters)).
instruction(("Joraga Peach",2),1,self,might(counters)).

card("Joraga Treespeaker").
legal("Joraga Treespeaker").
printed_size("Joraga Treespeaker",1,1).
mana_value("Joraga Treespeaker",1).
cost_symbol("Joraga Treespeaker",1,g).
identity("Joraga Treespeaker",g).
printed("Joraga Treespeaker",type(creature)).
printed("Joraga Treespeaker",subtype(creature,"Elf")).
printed("Joraga Treespeaker",subtype(creature,"Druid")).
printed("Joraga Treespeaker",color(g)).
printed("Joraga Treespeaker",keyword("level up")).
printed("Joraga Treespeaker",ability(("Joraga Treespeaker",1))).
ability(("Joraga Treespeaker",1),activated).
instruction(("Joraga Treespeaker",1),1,self,put("level",1)).
printed("Joraga Treespeaker",ability(("Joraga Treespeaker",2))).
ability(("Joraga Treespeaker",2),static).
continuous(("Joraga Treespeaker",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Joraga Treespeaker",2),1,set_size(1,2)).
governs(("Joraga Treespeaker",2),unread(shrinking),filter(self,anything),always).
printed("Joraga Treespeaker",ability(("Joraga Treespeaker",3))).
ability(("Joraga Treespeaker",3),static).
ability(("Joraga Treespeaker",6),activated).
tap_cost(("Joraga Treespeaker",6)).
adds(("Joraga Treespeaker",6),mana(g,2)).
instruction(("Joraga Treespeaker",6),1,game,might(mana)).
continuous(("Joraga Treespeaker",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Joraga Treespeaker",3),1,add(ability(("Joraga Treespeaker",6)))).
printed("Joraga Treespeaker",ability(("Joraga Treespeaker",4))).
ability(("Joraga Treespeaker",4),static).
continuous(("Joraga Treespeaker",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Joraga Treespeaker",4),1,set_size(1,4)).
governs(("Joraga Treespeaker",4),unread(shrinking),filter(self,anything),always).
printed("Joraga Treespeaker",ability(("Joraga Treespeaker",5))).
ability(("Joraga Treespeaker",5),static).
ability(("Joraga Treespeaker",7),activated).
tap_cost(("Joraga Treespeaker",7)).
adds(("Joraga Treespeaker",7),mana(g,2)).
instruction(("Joraga Treespeaker",7),1,game,might(mana)).
continuous(("Joraga Treespeaker",5),1,filter(battlefield(you),subtype(creature,"Elf")),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Joraga Treespeaker",5),1,add(ability(("Joraga Treespeaker",7)))).

card("Joraga Visionary").
legal("Joraga Visionary").
printed_size("Joraga Visionary",3,2).
mana_value("Joraga Visionary",4).
cost_symbol("Joraga Visionary",1,g).
identity("Joraga Visionary",g).
printed("Joraga Visionary",type(creature)).
printed("Joraga Visionary",subtype(creature,"Elf")).
printed("Joraga Visionary",subtype(creature,"Wizard")).
printed("Joraga Visionary",color(g)).
printed("Joraga Visionary",ability(("Joraga Visionary",1))).
ability(("Joraga Visionary",1),triggered).
triggers(("Joraga Visionary",1),enters(filter(self,anything))).
instruction(("Joraga Visionary",1),1,game,draw).

card("Joraga Warcaller").
legal("Joraga Warcaller").
printed_size("Joraga Warcaller",1,1).
mana_value("Joraga Warcaller",1).
cost_symbol("Joraga Warcaller",1,g).
identity("Joraga Warcaller",g).
printed("Joraga Warcaller",type(creature)).
printed("Joraga Warcaller",subtype(creature,"Elf")).
printed("Joraga Warcaller",subtype(creature,"Warrior")).
printed("Joraga Warcaller",color(g)).
printed("Joraga Warcaller",keyword("multikicker")).
printed("Joraga Warcaller",ability(("Joraga Warcaller",1))).
ability(("Joraga Warcaller",1),static).
on_entering(("Joraga Warcaller",1)).
instruction(("Joraga Warcaller",1),1,self,might(counters)).
printed("Joraga Warcaller",ability(("Joraga Warcaller",2))).
ability(("Joraga Warcaller",2),static).
continuous(("Joraga Warcaller",2),1,filter(except(battlefield(you),self),both(subtype(creature,"Elf"),type(creature))),always).
change(("Joraga Warcaller",2),1,boost(total(counters("+1/+1"),filter(self,anything)),total(counters("+1/+1"),filter(self,anything)))).

card("Jori En, Ruin Diver").
legal("Jori En, Ruin Diver").
printed_size("Jori En, Ruin Diver",2,3).
mana_value("Jori En, Ruin Diver",3).
cost_symbol("Jori En, Ruin Diver",1,u).
cost_symbol("Jori En, Ruin Diver",2,r).
identity("Jori En, Ruin Diver",u).
identity("Jori En, Ruin Diver",r).
printed("Jori En, Ruin Diver",supertype(legendary)).
printed("Jori En, Ruin Diver",type(creature)).
printed("Jori En, Ruin Diver",subtype(creature,"Merfolk")).
printed("Jori En, Ruin Diver",subtype(creature,"Wizard")).
printed("Jori En, Ruin Diver",color(u)).
printed("Jori En, Ruin Diver",color(r)).
printed("Jori En, Ruin Diver",ability(("Jori En, Ruin Diver",1))).
ability(("Jori En, Ruin Diver",1),triggered).
may_trigger(("Jori En, Ruin Diver",1),cast(you,filter(self,anything))).
instruction(("Jori En, Ruin Diver",1),1,game,draw).

card("Jorn, God of Winter").
legal("Jorn, God of Winter").
printed_size("Jorn, God of Winter",3,3).
mana_value("Jorn, God of Winter",3).
cost_symbol("Jorn, God of Winter",1,g).
identity("Jorn, God of Winter",u).
identity("Jorn, God of Winter",b).
identity("Jorn, God of Winter",g).
printed("Jorn, God of Winter",supertype(legendary)).
printed("Jorn, God of Winter",supertype(snow)).
printed("Jorn, God of Winter",type(creature)).
printed("Jorn, God of Winter",subtype(creature,"God")).
printed("Jorn, God of Winter",color(g)).
printed("Jorn, God of Winter",ability(("Jorn, God of Winter",1))).
ability(("Jorn, God of Winter",1),triggered).
face_of("Jorn, God of Winter","Jorn, God of Winter // Kaldring, the Rimestaff",1).

card("Jorubai Murk Lurker").
legal("Jorubai Murk Lurker").
printed_size("Jorubai Murk Lurker",1,3).
mana_value("Jorubai Murk Lurker",3).
cost_symbol("Jorubai Murk Lurker",1,u).
identity("Jorubai Murk Lurker",u).
identity("Jorubai Murk Lurker",b).
printed("Jorubai Murk Lurker",type(creature)).
printed("Jorubai Murk Lurker",subtype(creature,"Leech")).
printed("Jorubai Murk Lurker",color(u)).
printed("Jorubai Murk Lurker",ability(("Jorubai Murk Lurker",1))).
ability(("Jorubai Murk Lurker",1),static).
continuous(("Jorubai Murk Lurker",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Jorubai Murk Lurker",1),1,boost(1,1)).
printed("Jorubai Murk Lurker",ability(("Jorubai Murk Lurker",2))).
ability(("Jorubai Murk Lurker",2),activated).
targeted(("Jorubai Murk Lurker",2)).
lasting(("Jorubai Murk Lurker",2)).
continuous(("Jorubai Murk Lurker",2),1,filter(target,anything),always).
change(("Jorubai Murk Lurker",2),1,add(keyword("lifelink"))).
target(("Jorubai Murk Lurker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jorubai Murk Lurker",2),1,slot(1),grant("lifelink")).

card("Joshua, Phoenix's Dominant").
legal("Joshua, Phoenix's Dominant").
printed_size("Joshua, Phoenix's Dominant",3,4).
mana_value("Joshua, Phoenix's Dominant",3).
cost_symbol("Joshua, Phoenix's Dominant",1,r).
cost_symbol("Joshua, Phoenix's Dominant",2,w).
identity("Joshua, Phoenix's Dominant",w).
identity("Joshua, Phoenix's Dominant",r).
printed("Joshua, Phoenix's Dominant",supertype(legendary)).
printed("Joshua, Phoenix's Dominant",type(creature)).
printed("Joshua, Phoenix's Dominant",subtype(creature,"Human")).
printed("Joshua, Phoenix's Dominant",subtype(creature,"Noble")).
printed("Joshua, Phoenix's Dominant",subtype(creature,"Wizard")).
printed("Joshua, Phoenix's Dominant",color(w)).
printed("Joshua, Phoenix's Dominant",color(r)).
printed("Joshua, Phoenix's Dominant",ability(("Joshua, Phoenix's Dominant",1))).
ability(("Joshua, Phoenix's Dominant",1),triggered).
triggers(("Joshua, Phoenix's Dominant",1),enters(filter(self,anything))).
instruction(("Joshua, Phoenix's Dominant",1),1,game,might(cards)).
printed("Joshua, Phoenix's Dominant",ability(("Joshua, Phoenix's Dominant",2))).
ability(("Joshua, Phoenix's Dominant",2),activated).
tap_cost(("Joshua, Phoenix's Dominant",2)).
instruction(("Joshua, Phoenix's Dominant",2),1,future,might(anything)).
face_of("Joshua, Phoenix's Dominant","Joshua, Phoenix's Dominant // Phoenix, Warden of Fire",1).

card("Josu Vess, Lich Knight").
legal("Josu Vess, Lich Knight").
printed_size("Josu Vess, Lich Knight",4,5).
mana_value("Josu Vess, Lich Knight",4).
cost_symbol("Josu Vess, Lich Knight",1,b).
cost_symbol("Josu Vess, Lich Knight",2,b).
identity("Josu Vess, Lich Knight",b).
printed("Josu Vess, Lich Knight",supertype(legendary)).
printed("Josu Vess, Lich Knight",type(creature)).
printed("Josu Vess, Lich Knight",subtype(creature,"Zombie")).
printed("Josu Vess, Lich Knight",subtype(creature,"Knight")).
printed("Josu Vess, Lich Knight",color(b)).
printed("Josu Vess, Lich Knight",keyword("kicker")).
printed("Josu Vess, Lich Knight",keyword("menace")).
printed("Josu Vess, Lich Knight",ability(("Josu Vess, Lich Knight",1))).
ability(("Josu Vess, Lich Knight",1),triggered).
triggers(("Josu Vess, Lich Knight",1),enters(filter(self,anything))).
triggers_if(("Josu Vess, Lich Knight",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Josu Vess, Lich Knight",1),1,game,might(newcomers)).

card("Jötun Grunt").
legal("Jötun Grunt").
printed_size("Jötun Grunt",4,4).
mana_value("Jötun Grunt",2).
cost_symbol("Jötun Grunt",1,w).
identity("Jötun Grunt",w).
printed("Jötun Grunt",type(creature)).
printed("Jötun Grunt",subtype(creature,"Giant")).
printed("Jötun Grunt",subtype(creature,"Soldier")).
printed("Jötun Grunt",color(w)).
printed("Jötun Grunt",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Jötun Owl Keeper").
legal("Jötun Owl Keeper").
printed_size("Jötun Owl Keeper",3,3).
mana_value("Jötun Owl Keeper",3).
cost_symbol("Jötun Owl Keeper",1,w).
identity("Jötun Owl Keeper",w).
identity("Jötun Owl Keeper",u).
printed("Jötun Owl Keeper",type(creature)).
printed("Jötun Owl Keeper",subtype(creature,"Giant")).
printed("Jötun Owl Keeper",color(w)).
printed("Jötun Owl Keeper",keyword("cumulative upkeep")).
printed("Jötun Owl Keeper",ability(("Jötun Owl Keeper",1))).
ability(("Jötun Owl Keeper",1),triggered).
triggers(("Jötun Owl Keeper",1),dies(filter(self,anything))).
instruction(("Jötun Owl Keeper",1),1,game,might(newcomers)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Journey for the Elixir").
legal("Journey for the Elixir").
mana_value("Journey for the Elixir",3).
cost_symbol("Journey for the Elixir",1,g).
identity("Journey for the Elixir",g).
printed("Journey for the Elixir",type(sorcery)).
printed("Journey for the Elixir",color(g)).
printed("Journey for the Elixir",ability(("Journey for the Elixir",1))).
ability(("Journey for the Elixir",1),spell).
instruction(("Journey for the Elixir",1),1,game,might(cards)).

card("Journey of Discovery").
legal("Journey of Discovery").
mana_value("Journey of Discovery",3).
cost_symbol("Journey of Discovery",1,g).
identity("Journey of Discovery",g).
printed("Journey of Discovery",type(sorcery)).
printed("Journey of Discovery",color(g)).
printed("Journey of Discovery",keyword("entwine")).
printed("Journey of Discovery",ability(("Journey of Discovery",1))).
ability(("Journey of Discovery",1),spell).
instruction(("Journey of Discovery",1),1,game,might(cards)).

card("Journey On").
legal("Journey On").
mana_value("Journey On",1).
cost_symbol("Journey On",1,g).
identity("Journey On",w).
identity("Journey On",g).
printed("Journey On",type(sorcery)).
printed("Journey On",subtype(instant,"Adventure")).
printed("Journey On",color(g)).
printed("Journey On",ability(("Journey On",1))).
ability(("Journey On",1),spell).
instruction(("Journey On",1),1,game,might(newcomers)).
face_of("Journey On","Kellan, Daring Traveler // Journey On",2).

card("Journey to Eternity").
legal("Journey to Eternity").
mana_value("Journey to Eternity",3).
cost_symbol("Journey to Eternity",1,b).
cost_symbol("Journey to Eternity",2,g).
identity("Journey to Eternity",b).
identity("Journey to Eternity",g).
printed("Journey to Eternity",supertype(legendary)).
printed("Journey to Eternity",type(enchantment)).
printed("Journey to Eternity",subtype(enchantment,"Aura")).
printed("Journey to Eternity",color(b)).
printed("Journey to Eternity",color(g)).
printed("Journey to Eternity",keyword("enchant")).
printed("Journey to Eternity",ability(("Journey to Eternity",1))).
ability(("Journey to Eternity",1),static).
enchants(("Journey to Eternity",1)).
target(("Journey to Eternity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Journey to Eternity",ability(("Journey to Eternity",2))).
ability(("Journey to Eternity",2),triggered).
triggers(("Journey to Eternity",2),dies(filter(attached,anything))).
instruction(("Journey to Eternity",2),1,future,might(anything)).
face_of("Journey to Eternity","Journey to Eternity // Atzal, Cave of Eternity",1).

card("Journey to Nowhere").
legal("Journey to Nowhere").
mana_value("Journey to Nowhere",2).
cost_symbol("Journey to Nowhere",1,w).
identity("Journey to Nowhere",w).
printed("Journey to Nowhere",type(enchantment)).
printed("Journey to Nowhere",color(w)).
printed("Journey to Nowhere",ability(("Journey to Nowhere",1))).
ability(("Journey to Nowhere",1),triggered).
targeted(("Journey to Nowhere",1)).
triggers(("Journey to Nowhere",1),enters(filter(self,anything))).
target(("Journey to Nowhere",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Journey to Nowhere",1),1,slot(1),move(exile)).
printed("Journey to Nowhere",ability(("Journey to Nowhere",2))).
ability(("Journey to Nowhere",2),triggered).
triggers(("Journey to Nowhere",2),leaves(filter(self,anything))).
instruction(("Journey to Nowhere",2),1,future,might(anything)).

card("Journey to Oblivion").
legal("Journey to Oblivion").
mana_value("Journey to Oblivion",5).
cost_symbol("Journey to Oblivion",1,w).
identity("Journey to Oblivion",w).
printed("Journey to Oblivion",type(enchantment)).
printed("Journey to Oblivion",color(w)).
printed("Journey to Oblivion",ability(("Journey to Oblivion",1))).
ability(("Journey to Oblivion",1),static).
printed("Journey to Oblivion",ability(("Journey to Oblivion",2))).
ability(("Journey to Oblivion",2),triggered).
targeted(("Journey to Oblivion",2)).
triggers(("Journey to Oblivion",2),enters(filter(self,anything))).
target(("Journey to Oblivion",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Journey to Oblivion",2),1,slot(1),might(presence)).
instruction(("Journey to Oblivion",2),1,game,might(cards)).
returns_exiled("Journey to Oblivion").

card("Journey to the Lost City").
legal("Journey to the Lost City").
mana_value("Journey to the Lost City",4).
cost_symbol("Journey to the Lost City",1,g).
identity("Journey to the Lost City",g).
printed("Journey to the Lost City",type(enchantment)).
printed("Journey to the Lost City",color(g)).
printed("Journey to the Lost City",ability(("Journey to the Lost City",1))).
ability(("Journey to the Lost City",1),triggered).
may_trigger(("Journey to the Lost City",1),turn_begins(you)).
instruction(("Journey to the Lost City",1),1,future,might(anything)).

card("Journey to the Oracle").
legal("Journey to the Oracle").
mana_value("Journey to the Oracle",4).
cost_symbol("Journey to the Oracle",1,g).
cost_symbol("Journey to the Oracle",2,g).
identity("Journey to the Oracle",u).
identity("Journey to the Oracle",g).
printed("Journey to the Oracle",type(sorcery)).
printed("Journey to the Oracle",color(g)).
printed("Journey to the Oracle",ability(("Journey to the Oracle",1))).
ability(("Journey to the Oracle",1),spell).
instruction(("Journey to the Oracle",1),1,future,might(anything)).
instruction(("Journey to the Oracle",1),2,game,might(cards)).
guard(("Journey to the Oracle",1),2,only_if(at_least(count(filter(battlefield(you),type(land))),8))).
face_of("Journey to the Oracle","Jadzi, Oracle of Arcavios // Journey to the Oracle",2).

card("Journeyer's Kite").
legal("Journeyer's Kite").
mana_value("Journeyer's Kite",2).
printed("Journeyer's Kite",type(artifact)).
printed("Journeyer's Kite",ability(("Journeyer's Kite",1))).
ability(("Journeyer's Kite",1),activated).
tap_cost(("Journeyer's Kite",1)).
instruction(("Journeyer's Kite",1),1,game,might(cards)).

card("Joust").
legal("Joust").
mana_value("Joust",2).
cost_symbol("Joust",1,r).
identity("Joust",r).
printed("Joust",type(sorcery)).
printed("Joust",color(r)).
printed("Joust",ability(("Joust",1))).
ability(("Joust",1),spell).
targeted(("Joust",1)).
lasting(("Joust",1)).
unmodelled(("Joust",1),size,filter(target,anything)).
target(("Joust",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Joust",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Joust",1),1,all,might(brief(size))).
instruction(("Joust",1),1,all,might(brief(traits))).
instruction(("Joust",1),1,all,might(presence)).
instruction(("Joust",1),1,all,might(counters)).
instruction(("Joust",1),1,slot(1),might(presence)).
instruction(("Joust",1),1,slot(2),might(presence)).
instruction(("Joust",1),1,game,might(cards)).

card("Joust Through").
legal("Joust Through").
mana_value("Joust Through",1).
cost_symbol("Joust Through",1,w).
identity("Joust Through",w).
printed("Joust Through",type(instant)).
printed("Joust Through",color(w)).
printed("Joust Through",ability(("Joust Through",1))).
ability(("Joust Through",1),spell).
targeted(("Joust Through",1)).
target(("Joust Through",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Joust Through",1),1,slot(1),damage(3)).
instruction(("Joust Through",1),2,players(you),gain_life(1)).

card("Jousting Dummy").
legal("Jousting Dummy").
printed_size("Jousting Dummy",2,1).
mana_value("Jousting Dummy",2).
printed("Jousting Dummy",type(artifact)).
printed("Jousting Dummy",type(creature)).
printed("Jousting Dummy",subtype(creature,"Scarecrow")).
printed("Jousting Dummy",subtype(creature,"Knight")).
printed("Jousting Dummy",ability(("Jousting Dummy",1))).
ability(("Jousting Dummy",1),activated).
lasting(("Jousting Dummy",1)).
on_source(("Jousting Dummy",1)).
continuous(("Jousting Dummy",1),1,filter(target,anything),always).
change(("Jousting Dummy",1),1,boost(1,0)).
instruction(("Jousting Dummy",1),1,self,boost(1,0)).

card("Jousting Lance").
legal("Jousting Lance").
mana_value("Jousting Lance",2).
printed("Jousting Lance",type(artifact)).
printed("Jousting Lance",subtype(artifact,"Equipment")).
printed("Jousting Lance",keyword("equip")).
printed("Jousting Lance",ability(("Jousting Lance",1))).
ability(("Jousting Lance",1),static).
continuous(("Jousting Lance",1),1,filter(attached,anything),always).
change(("Jousting Lance",1),1,boost(2,0)).
printed("Jousting Lance",ability(("Jousting Lance",2))).
ability(("Jousting Lance",2),static).
continuous(("Jousting Lance",2),1,filter(attached,anything),your_turn).
change(("Jousting Lance",2),1,add(keyword("first strike"))).
printed("Jousting Lance",ability(("Jousting Lance",3))).
ability(("Jousting Lance",3),activated).
targeted(("Jousting Lance",3)).
target(("Jousting Lance",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jousting Lance",3),1,slot(1),attach).

card("Joven").
legal("Joven").
printed_size("Joven",3,3).
mana_value("Joven",5).
cost_symbol("Joven",1,r).
cost_symbol("Joven",2,r).
identity("Joven",r).
printed("Joven",supertype(legendary)).
printed("Joven",type(creature)).
printed("Joven",subtype(creature,"Human")).
printed("Joven",subtype(creature,"Rogue")).
printed("Joven",color(r)).
printed("Joven",ability(("Joven",1))).
ability(("Joven",1),activated).
tap_cost(("Joven",1)).
targeted(("Joven",1)).
target(("Joven",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Joven",1),1,slot(1),move(destroy)).

card("Joven and Chandler").
printed_size("Joven and Chandler",3,3).
mana_value("Joven and Chandler",5).
cost_symbol("Joven and Chandler",1,r).
cost_symbol("Joven and Chandler",2,r).
identity("Joven and Chandler",r).
printed("Joven and Chandler",supertype(legendary)).
printed("Joven and Chandler",type(creature)).
printed("Joven and Chandler",subtype(creature,"Human")).
printed("Joven and Chandler",subtype(creature,"Rogue")).
printed("Joven and Chandler",color(r)).
printed("Joven and Chandler",keyword("backup")).
printed("Joven and Chandler",keyword("haste")).
printed("Joven and Chandler",ability(("Joven and Chandler",1))).
ability(("Joven and Chandler",1),triggered).
targeted(("Joven and Chandler",1)).
lasting(("Joven and Chandler",1)).
unmodelled(("Joven and Chandler",1),abilities,filter(target,anything)).
triggers(("Joven and Chandler",1),enters(filter(self,anything))).
target(("Joven and Chandler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Joven and Chandler",1),1,all,might(counters)).
instruction(("Joven and Chandler",1),1,game,might(newcomers)).
instruction(("Joven and Chandler",1),1,all,might(traits)).
printed("Joven and Chandler",ability(("Joven and Chandler",2))).
ability(("Joven and Chandler",2),triggered).
targeted(("Joven and Chandler",2)).

card("Joven's Ferrets").
legal("Joven's Ferrets").
printed_size("Joven's Ferrets",1,1).
mana_value("Joven's Ferrets",1).
cost_symbol("Joven's Ferrets",1,g).
identity("Joven's Ferrets",g).
printed("Joven's Ferrets",type(creature)).
printed("Joven's Ferrets",subtype(creature,"Ferret")).
printed("Joven's Ferrets",color(g)).
printed("Joven's Ferrets",ability(("Joven's Ferrets",1))).
ability(("Joven's Ferrets",1),triggered).
lasting(("Joven's Ferrets",1)).
on_source(("Joven's Ferrets",1)).
continuous(("Joven's Ferrets",1),1,filter(target,anything),always).
change(("Joven's Ferrets",1),1,boost(0,2)).
printed("Joven's Ferrets",ability(("Joven's Ferrets",2))).
ability(("Joven's Ferrets",2),triggered).

card("Joven's Tools").
legal("Joven's Tools").
mana_value("Joven's Tools",6).
printed("Joven's Tools",type(artifact)).
printed("Joven's Tools",ability(("Joven's Tools",1))).
ability(("Joven's Tools",1),activated).
tap_cost(("Joven's Tools",1)).
targeted(("Joven's Tools",1)).
target(("Joven's Tools",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Jovial Evil").
legal("Jovial Evil").
mana_value("Jovial Evil",3).
cost_symbol("Jovial Evil",1,b).
identity("Jovial Evil",b).
printed("Jovial Evil",type(sorcery)).
printed("Jovial Evil",color(b)).
printed("Jovial Evil",ability(("Jovial Evil",1))).
ability(("Jovial Evil",1),spell).
targeted(("Jovial Evil",1)).
target(("Jovial Evil",1),1,1,1,player(opponents)).
instruction(("Jovial Evil",1),1,slot(1),might(damage)).
instruction(("Jovial Evil",1),1,game,might(life)).

card("Joyful Stormsculptor").
legal("Joyful Stormsculptor").
printed_size("Joyful Stormsculptor",2,3).
mana_value("Joyful Stormsculptor",5).
cost_symbol("Joyful Stormsculptor",1,u).
cost_symbol("Joyful Stormsculptor",2,r).
identity("Joyful Stormsculptor",u).
identity("Joyful Stormsculptor",r).
printed("Joyful Stormsculptor",type(creature)).
printed("Joyful Stormsculptor",subtype(creature,"Human")).
printed("Joyful Stormsculptor",subtype(creature,"Shaman")).
printed("Joyful Stormsculptor",color(u)).
printed("Joyful Stormsculptor",color(r)).
printed("Joyful Stormsculptor",ability(("Joyful Stormsculptor",1))).
ability(("Joyful Stormsculptor",1),triggered).
triggers(("Joyful Stormsculptor",1),enters(filter(self,anything))).
instruction(("Joyful Stormsculptor",1),1,game,might(newcomers)).
printed("Joyful Stormsculptor",ability(("Joyful Stormsculptor",2))).
ability(("Joyful Stormsculptor",2),triggered).
may_trigger(("Joyful Stormsculptor",2),cast(you,filter(self,anything))).
instruction(("Joyful Stormsculptor",2),1,all,might(damage)).
instruction(("Joyful Stormsculptor",2),1,game,might(life)).

card("Joyous Respite").
legal("Joyous Respite").
mana_value("Joyous Respite",4).
cost_symbol("Joyous Respite",1,g).
identity("Joyous Respite",g).
printed("Joyous Respite",type(sorcery)).
printed("Joyous Respite",subtype(instant,"Arcane")).
printed("Joyous Respite",color(g)).
printed("Joyous Respite",ability(("Joyous Respite",1))).
ability(("Joyous Respite",1),spell).
instruction(("Joyous Respite",1),1,game,might(life)).

card("Joyride Rigger").
printed_size("Joyride Rigger",3,3).
mana_value("Joyride Rigger",4).
cost_symbol("Joyride Rigger",1,g).
identity("Joyride Rigger",g).
printed("Joyride Rigger",type(creature)).
printed("Joyride Rigger",subtype(creature,"Goblin")).
printed("Joyride Rigger",subtype(creature,"Rigger")).
printed("Joyride Rigger",color(g)).
printed("Joyride Rigger",ability(("Joyride Rigger",1))).
ability(("Joyride Rigger",1),triggered).
triggers(("Joyride Rigger",1),enters(filter(self,anything))).
instruction(("Joyride Rigger",1),1,future,might(anything)).

