% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Vebulid").
legal("Vebulid").
printed_size("Vebulid",0,0).
mana_value("Vebulid",1).
cost_symbol("Vebulid",1,b).
identity("Vebulid",b).
printed("Vebulid",type(creature)).
printed("Vebulid",subtype(creature,"Phyrexian")).
printed("Vebulid",subtype(creature,"Horror")).
printed("Vebulid",color(b)).
printed("Vebulid",ability(("Vebulid",1))).
ability(("Vebulid",1),static).
on_entering(("Vebulid",1)).
instruction(("Vebulid",1),1,self,put("+1/+1",1)).
printed("Vebulid",ability(("Vebulid",2))).
ability(("Vebulid",2),triggered).
may_trigger(("Vebulid",2),turn_begins(you)).
instruction(("Vebulid",2),1,self,might(counters)).
printed("Vebulid",ability(("Vebulid",3))).
ability(("Vebulid",3),triggered).
frail("Vebulid").

card("Vec Townships").
legal("Vec Townships").
identity("Vec Townships",w).
identity("Vec Townships",g).
printed("Vec Townships",type(land)).
printed("Vec Townships",ability(("Vec Townships",1))).
ability(("Vec Townships",1),activated).
tap_cost(("Vec Townships",1)).
adds(("Vec Townships",1),mana(c,1)).
instruction(("Vec Townships",1),1,game,might(mana)).
printed("Vec Townships",ability(("Vec Townships",2))).
ability(("Vec Townships",2),activated).
tap_cost(("Vec Townships",2)).
adds(("Vec Townships",2),mana(or(g,w),1)).
instruction(("Vec Townships",2),1,game,might(mana)).
instruction(("Vec Townships",2),1,self,might(tapped)).
instruction(("Vec Townships",2),1,self,might(untapping)).

card("Vecna").
token_card("Vecna").
printed_size("Vecna",8,8).
printed("Vecna",supertype(legendary)).
printed("Vecna",type(creature)).
printed("Vecna",subtype(creature,"Zombie")).
printed("Vecna",subtype(creature,"God")).
printed("Vecna",color(b)).
printed("Vecna",keyword("indestructible")).

card("Vectis Agents").
legal("Vectis Agents").
printed_size("Vectis Agents",4,3).
mana_value("Vectis Agents",5).
cost_symbol("Vectis Agents",1,u).
cost_symbol("Vectis Agents",2,b).
identity("Vectis Agents",u).
identity("Vectis Agents",b).
printed("Vectis Agents",type(artifact)).
printed("Vectis Agents",type(creature)).
printed("Vectis Agents",subtype(creature,"Human")).
printed("Vectis Agents",subtype(creature,"Rogue")).
printed("Vectis Agents",color(u)).
printed("Vectis Agents",color(b)).
printed("Vectis Agents",ability(("Vectis Agents",1))).
ability(("Vectis Agents",1),activated).
lasting(("Vectis Agents",1)).
on_source(("Vectis Agents",1)).
continuous(("Vectis Agents",1),1,filter(target,anything),always).
change(("Vectis Agents",1),1,boost(-2,0)).
instruction(("Vectis Agents",1),1,self,might(brief(size))).
instruction(("Vectis Agents",1),1,self,might(presence)).

card("Vectis Dominator").
legal("Vectis Dominator").
printed_size("Vectis Dominator",0,2).
mana_value("Vectis Dominator",3).
cost_symbol("Vectis Dominator",1,w).
cost_symbol("Vectis Dominator",2,b).
identity("Vectis Dominator",w).
identity("Vectis Dominator",b).
printed("Vectis Dominator",type(artifact)).
printed("Vectis Dominator",type(creature)).
printed("Vectis Dominator",subtype(creature,"Human")).
printed("Vectis Dominator",subtype(creature,"Wizard")).
printed("Vectis Dominator",color(w)).
printed("Vectis Dominator",color(b)).
printed("Vectis Dominator",ability(("Vectis Dominator",1))).
ability(("Vectis Dominator",1),activated).
tap_cost(("Vectis Dominator",1)).
targeted(("Vectis Dominator",1)).
target(("Vectis Dominator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vectis Dominator",1),1,slot(1),might(tapped)).
instruction(("Vectis Dominator",1),1,game,might(life)).

card("Vectis Gloves").
legal("Vectis Gloves").
mana_value("Vectis Gloves",2).
printed("Vectis Gloves",type(artifact)).
printed("Vectis Gloves",subtype(artifact,"Equipment")).
printed("Vectis Gloves",keyword("equip")).
printed("Vectis Gloves",ability(("Vectis Gloves",1))).
ability(("Vectis Gloves",1),static).
continuous(("Vectis Gloves",1),1,filter(attached,anything),always).
change(("Vectis Gloves",1),1,boost(2,0)).
unmodelled(("Vectis Gloves",1),keywords,filter(attached,anything)).
printed("Vectis Gloves",ability(("Vectis Gloves",2))).
ability(("Vectis Gloves",2),activated).
targeted(("Vectis Gloves",2)).
target(("Vectis Gloves",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vectis Gloves",2),1,slot(1),attach).

card("Vectis Silencers").
legal("Vectis Silencers").
printed_size("Vectis Silencers",1,2).
mana_value("Vectis Silencers",3).
cost_symbol("Vectis Silencers",1,u).
identity("Vectis Silencers",u).
identity("Vectis Silencers",b).
printed("Vectis Silencers",type(artifact)).
printed("Vectis Silencers",type(creature)).
printed("Vectis Silencers",subtype(creature,"Human")).
printed("Vectis Silencers",subtype(creature,"Rogue")).
printed("Vectis Silencers",color(u)).
printed("Vectis Silencers",ability(("Vectis Silencers",1))).
ability(("Vectis Silencers",1),activated).
lasting(("Vectis Silencers",1)).
on_source(("Vectis Silencers",1)).
continuous(("Vectis Silencers",1),1,filter(target,anything),always).
change(("Vectis Silencers",1),1,add(keyword("deathtouch"))).
instruction(("Vectis Silencers",1),1,self,grant("deathtouch")).

card("Vector Asp").
legal("Vector Asp").
printed_size("Vector Asp",1,1).
mana_value("Vector Asp",1).
identity("Vector Asp",b).
printed("Vector Asp",type(artifact)).
printed("Vector Asp",type(creature)).
printed("Vector Asp",subtype(creature,"Phyrexian")).
printed("Vector Asp",subtype(creature,"Snake")).
printed("Vector Asp",ability(("Vector Asp",1))).
ability(("Vector Asp",1),activated).
lasting(("Vector Asp",1)).
on_source(("Vector Asp",1)).
continuous(("Vector Asp",1),1,filter(target,anything),always).
change(("Vector Asp",1),1,add(keyword("infect"))).
instruction(("Vector Asp",1),1,self,grant("infect")).

card("Vector Glider").
legal("Vector Glider").
printed_size("Vector Glider",2,3).
mana_value("Vector Glider",2).
costless("Vector Glider").
identity("Vector Glider",u).
printed("Vector Glider",type(enchantment)).
printed("Vector Glider",type(creature)).
printed("Vector Glider",subtype(creature,"Spirit")).
printed("Vector Glider",color(u)).
printed("Vector Glider",keyword("flying")).
face_of("Vector Glider","The Modern Age // Vector Glider",2).

card("Vector, Imperial Capital").
legal("Vector, Imperial Capital").
identity("Vector, Imperial Capital",b).
identity("Vector, Imperial Capital",r).
printed("Vector, Imperial Capital",type(land)).
printed("Vector, Imperial Capital",subtype(land,"Town")).
printed("Vector, Imperial Capital",ability(("Vector, Imperial Capital",1))).
ability(("Vector, Imperial Capital",1),static).
on_entering(("Vector, Imperial Capital",1)).
instruction(("Vector, Imperial Capital",1),1,self,tap).
printed("Vector, Imperial Capital",ability(("Vector, Imperial Capital",2))).
ability(("Vector, Imperial Capital",2),activated).
tap_cost(("Vector, Imperial Capital",2)).
adds(("Vector, Imperial Capital",2),mana(or(b,r),1)).
instruction(("Vector, Imperial Capital",2),1,game,might(mana)).

card("Vedalken Aethermage").
legal("Vedalken Aethermage").
printed_size("Vedalken Aethermage",1,2).
mana_value("Vedalken Aethermage",2).
cost_symbol("Vedalken Aethermage",1,u).
identity("Vedalken Aethermage",u).
printed("Vedalken Aethermage",type(creature)).
printed("Vedalken Aethermage",subtype(creature,"Vedalken")).
printed("Vedalken Aethermage",subtype(creature,"Wizard")).
printed("Vedalken Aethermage",color(u)).
printed("Vedalken Aethermage",keyword("flash")).
printed("Vedalken Aethermage",keyword("wizardcycling")).
printed("Vedalken Aethermage",ability(("Vedalken Aethermage",1))).
ability(("Vedalken Aethermage",1),triggered).
targeted(("Vedalken Aethermage",1)).
triggers(("Vedalken Aethermage",1),enters(filter(self,anything))).
target(("Vedalken Aethermage",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Sliver")))).
instruction(("Vedalken Aethermage",1),1,slot(1),move(bounce)).
printed("Vedalken Aethermage",ability(("Vedalken Aethermage",2))).
ability(("Vedalken Aethermage",2),activated).
cost(("Vedalken Aethermage",2),give(discard,1,filter(self,anything))).
restriction(("Vedalken Aethermage",2),elsewhere).

card("Vedalken Anatomist").
legal("Vedalken Anatomist").
printed_size("Vedalken Anatomist",1,2).
mana_value("Vedalken Anatomist",3).
cost_symbol("Vedalken Anatomist",1,u).
identity("Vedalken Anatomist",u).
printed("Vedalken Anatomist",type(creature)).
printed("Vedalken Anatomist",subtype(creature,"Phyrexian")).
printed("Vedalken Anatomist",subtype(creature,"Vedalken")).
printed("Vedalken Anatomist",subtype(creature,"Wizard")).
printed("Vedalken Anatomist",color(u)).
printed("Vedalken Anatomist",ability(("Vedalken Anatomist",1))).
ability(("Vedalken Anatomist",1),activated).
tap_cost(("Vedalken Anatomist",1)).
targeted(("Vedalken Anatomist",1)).
target(("Vedalken Anatomist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vedalken Anatomist",1),1,slot(1),put("-1/-1",1)).
instruction(("Vedalken Anatomist",1),2,slot(1),might(tapped)).

card("Vedalken Archmage").
legal("Vedalken Archmage").
printed_size("Vedalken Archmage",0,2).
mana_value("Vedalken Archmage",4).
cost_symbol("Vedalken Archmage",1,u).
cost_symbol("Vedalken Archmage",2,u).
identity("Vedalken Archmage",u).
printed("Vedalken Archmage",type(creature)).
printed("Vedalken Archmage",subtype(creature,"Vedalken")).
printed("Vedalken Archmage",subtype(creature,"Wizard")).
printed("Vedalken Archmage",color(u)).
printed("Vedalken Archmage",ability(("Vedalken Archmage",1))).
ability(("Vedalken Archmage",1),triggered).
triggers(("Vedalken Archmage",1),cast(you,filter(self,type(artifact)))).
instruction(("Vedalken Archmage",1),1,game,draw).

card("Vedalken Blademaster").
legal("Vedalken Blademaster").
printed_size("Vedalken Blademaster",2,3).
mana_value("Vedalken Blademaster",3).
cost_symbol("Vedalken Blademaster",1,u).
identity("Vedalken Blademaster",u).
printed("Vedalken Blademaster",type(creature)).
printed("Vedalken Blademaster",subtype(creature,"Vedalken")).
printed("Vedalken Blademaster",subtype(creature,"Soldier")).
printed("Vedalken Blademaster",color(u)).
printed("Vedalken Blademaster",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Vedalken Certarch").
legal("Vedalken Certarch").
printed_size("Vedalken Certarch",1,1).
mana_value("Vedalken Certarch",1).
cost_symbol("Vedalken Certarch",1,u).
identity("Vedalken Certarch",u).
printed("Vedalken Certarch",type(creature)).
printed("Vedalken Certarch",subtype(creature,"Vedalken")).
printed("Vedalken Certarch",subtype(creature,"Wizard")).
printed("Vedalken Certarch",color(u)).
printed("Vedalken Certarch",ability(("Vedalken Certarch",1))).
ability(("Vedalken Certarch",1),activated).
tap_cost(("Vedalken Certarch",1)).
targeted(("Vedalken Certarch",1)).
restriction(("Vedalken Certarch",1),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
target(("Vedalken Certarch",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Vedalken Certarch",1),1,slot(1),tap).

card("Vedalken Dismisser").
legal("Vedalken Dismisser").
printed_size("Vedalken Dismisser",2,2).
mana_value("Vedalken Dismisser",6).
cost_symbol("Vedalken Dismisser",1,u).
identity("Vedalken Dismisser",u).
printed("Vedalken Dismisser",type(creature)).
printed("Vedalken Dismisser",subtype(creature,"Vedalken")).
printed("Vedalken Dismisser",subtype(creature,"Wizard")).
printed("Vedalken Dismisser",color(u)).
printed("Vedalken Dismisser",ability(("Vedalken Dismisser",1))).
ability(("Vedalken Dismisser",1),triggered).
targeted(("Vedalken Dismisser",1)).
triggers(("Vedalken Dismisser",1),enters(filter(self,anything))).
target(("Vedalken Dismisser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vedalken Dismisser",1),1,slot(1),might(presence)).
instruction(("Vedalken Dismisser",1),1,self,might(presence)).
instruction(("Vedalken Dismisser",1),1,game,might(cards)).

card("Vedalken Engineer").
legal("Vedalken Engineer").
printed_size("Vedalken Engineer",1,1).
mana_value("Vedalken Engineer",2).
cost_symbol("Vedalken Engineer",1,u).
identity("Vedalken Engineer",u).
printed("Vedalken Engineer",type(creature)).
printed("Vedalken Engineer",subtype(creature,"Vedalken")).
printed("Vedalken Engineer",subtype(creature,"Artificer")).
printed("Vedalken Engineer",color(u)).
printed("Vedalken Engineer",ability(("Vedalken Engineer",1))).
ability(("Vedalken Engineer",1),activated).
tap_cost(("Vedalken Engineer",1)).
adds(("Vedalken Engineer",1),mana(any_color,2)).
spending(("Vedalken Engineer",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Vedalken Engineer",1),1,game,might(mana)).

card("Vedalken Entrancer").
legal("Vedalken Entrancer").
printed_size("Vedalken Entrancer",1,4).
mana_value("Vedalken Entrancer",4).
cost_symbol("Vedalken Entrancer",1,u).
identity("Vedalken Entrancer",u).
printed("Vedalken Entrancer",type(creature)).
printed("Vedalken Entrancer",subtype(creature,"Vedalken")).
printed("Vedalken Entrancer",subtype(creature,"Wizard")).
printed("Vedalken Entrancer",color(u)).
printed("Vedalken Entrancer",ability(("Vedalken Entrancer",1))).
ability(("Vedalken Entrancer",1),activated).
tap_cost(("Vedalken Entrancer",1)).
targeted(("Vedalken Entrancer",1)).
target(("Vedalken Entrancer",1),1,1,1,player(everyone)).
instruction(("Vedalken Entrancer",1),1,game,might(cards)).

card("Vedalken Ghoul").
legal("Vedalken Ghoul").
printed_size("Vedalken Ghoul",1,1).
mana_value("Vedalken Ghoul",2).
cost_symbol("Vedalken Ghoul",1,u).
cost_symbol("Vedalken Ghoul",2,b).
identity("Vedalken Ghoul",u).
identity("Vedalken Ghoul",b).
printed("Vedalken Ghoul",type(creature)).
printed("Vedalken Ghoul",subtype(creature,"Vedalken")).
printed("Vedalken Ghoul",subtype(creature,"Zombie")).
printed("Vedalken Ghoul",color(u)).
printed("Vedalken Ghoul",color(b)).
printed("Vedalken Ghoul",ability(("Vedalken Ghoul",1))).
ability(("Vedalken Ghoul",1),triggered).

card("Vedalken Heretic").
legal("Vedalken Heretic").
printed_size("Vedalken Heretic",1,1).
mana_value("Vedalken Heretic",2).
cost_symbol("Vedalken Heretic",1,g).
cost_symbol("Vedalken Heretic",2,u).
identity("Vedalken Heretic",u).
identity("Vedalken Heretic",g).
printed("Vedalken Heretic",type(creature)).
printed("Vedalken Heretic",subtype(creature,"Vedalken")).
printed("Vedalken Heretic",subtype(creature,"Rogue")).
printed("Vedalken Heretic",color(u)).
printed("Vedalken Heretic",color(g)).
printed("Vedalken Heretic",ability(("Vedalken Heretic",1))).
ability(("Vedalken Heretic",1),triggered).
may_trigger(("Vedalken Heretic",1),damage).
instruction(("Vedalken Heretic",1),1,game,might(cards)).

card("Vedalken Humiliator").
legal("Vedalken Humiliator").
printed_size("Vedalken Humiliator",3,4).
mana_value("Vedalken Humiliator",4).
cost_symbol("Vedalken Humiliator",1,u).
identity("Vedalken Humiliator",u).
printed("Vedalken Humiliator",type(creature)).
printed("Vedalken Humiliator",subtype(creature,"Vedalken")).
printed("Vedalken Humiliator",subtype(creature,"Wizard")).
printed("Vedalken Humiliator",color(u)).
printed("Vedalken Humiliator",ability(("Vedalken Humiliator",1))).
ability(("Vedalken Humiliator",1),triggered).
lasting(("Vedalken Humiliator",1)).
continuous(("Vedalken Humiliator",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Vedalken Humiliator",1),1,clear(abilities)).
change(("Vedalken Humiliator",1),1,set_size(1,1)).

card("Vedalken Infiltrator").
legal("Vedalken Infiltrator").
printed_size("Vedalken Infiltrator",1,3).
mana_value("Vedalken Infiltrator",2).
cost_symbol("Vedalken Infiltrator",1,u).
identity("Vedalken Infiltrator",u).
printed("Vedalken Infiltrator",type(creature)).
printed("Vedalken Infiltrator",subtype(creature,"Vedalken")).
printed("Vedalken Infiltrator",subtype(creature,"Rogue")).
printed("Vedalken Infiltrator",color(u)).
printed("Vedalken Infiltrator",ability(("Vedalken Infiltrator",1))).
ability(("Vedalken Infiltrator",1),static).
printed("Vedalken Infiltrator",ability(("Vedalken Infiltrator",2))).
ability(("Vedalken Infiltrator",2),static).
continuous(("Vedalken Infiltrator",2),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Vedalken Infiltrator",2),1,boost(1,0)).

card("Vedalken Infuser").
legal("Vedalken Infuser").
printed_size("Vedalken Infuser",1,4).
mana_value("Vedalken Infuser",4).
cost_symbol("Vedalken Infuser",1,u).
identity("Vedalken Infuser",u).
printed("Vedalken Infuser",type(creature)).
printed("Vedalken Infuser",subtype(creature,"Vedalken")).
printed("Vedalken Infuser",subtype(creature,"Wizard")).
printed("Vedalken Infuser",color(u)).
printed("Vedalken Infuser",ability(("Vedalken Infuser",1))).
ability(("Vedalken Infuser",1),triggered).
targeted(("Vedalken Infuser",1)).
may_trigger(("Vedalken Infuser",1),turn_begins(you)).
target(("Vedalken Infuser",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Vedalken Infuser",1),1,slot(1),might(counters)).

card("Vedalken Mastermind").
legal("Vedalken Mastermind").
printed_size("Vedalken Mastermind",1,2).
mana_value("Vedalken Mastermind",2).
cost_symbol("Vedalken Mastermind",1,u).
cost_symbol("Vedalken Mastermind",2,u).
identity("Vedalken Mastermind",u).
printed("Vedalken Mastermind",type(creature)).
printed("Vedalken Mastermind",subtype(creature,"Vedalken")).
printed("Vedalken Mastermind",subtype(creature,"Wizard")).
printed("Vedalken Mastermind",color(u)).
printed("Vedalken Mastermind",ability(("Vedalken Mastermind",1))).
ability(("Vedalken Mastermind",1),activated).
tap_cost(("Vedalken Mastermind",1)).
targeted(("Vedalken Mastermind",1)).
target(("Vedalken Mastermind",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Vedalken Mastermind",1),1,slot(1),move(bounce)).

card("Vedalken Mesmerist").
legal("Vedalken Mesmerist").
printed_size("Vedalken Mesmerist",2,1).
mana_value("Vedalken Mesmerist",2).
cost_symbol("Vedalken Mesmerist",1,u).
identity("Vedalken Mesmerist",u).
printed("Vedalken Mesmerist",type(creature)).
printed("Vedalken Mesmerist",subtype(creature,"Vedalken")).
printed("Vedalken Mesmerist",subtype(creature,"Wizard")).
printed("Vedalken Mesmerist",color(u)).
printed("Vedalken Mesmerist",ability(("Vedalken Mesmerist",1))).
ability(("Vedalken Mesmerist",1),triggered).
targeted(("Vedalken Mesmerist",1)).
lasting(("Vedalken Mesmerist",1)).
continuous(("Vedalken Mesmerist",1),1,filter(target,anything),always).
change(("Vedalken Mesmerist",1),1,boost(-2,0)).

card("Vedalken Orrery").
legal("Vedalken Orrery").
mana_value("Vedalken Orrery",4).
printed("Vedalken Orrery",type(artifact)).
printed("Vedalken Orrery",ability(("Vedalken Orrery",1))).
ability(("Vedalken Orrery",1),static).

card("Vedalken Outlander").
legal("Vedalken Outlander").
printed_size("Vedalken Outlander",2,2).
mana_value("Vedalken Outlander",2).
cost_symbol("Vedalken Outlander",1,w).
cost_symbol("Vedalken Outlander",2,u).
identity("Vedalken Outlander",w).
identity("Vedalken Outlander",u).
printed("Vedalken Outlander",type(artifact)).
printed("Vedalken Outlander",type(creature)).
printed("Vedalken Outlander",subtype(creature,"Vedalken")).
printed("Vedalken Outlander",subtype(creature,"Scout")).
printed("Vedalken Outlander",color(w)).
printed("Vedalken Outlander",color(u)).
printed("Vedalken Outlander",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Vedalken Plotter").
legal("Vedalken Plotter").
printed_size("Vedalken Plotter",1,1).
mana_value("Vedalken Plotter",3).
cost_symbol("Vedalken Plotter",1,u).
identity("Vedalken Plotter",u).
printed("Vedalken Plotter",type(creature)).
printed("Vedalken Plotter",subtype(creature,"Vedalken")).
printed("Vedalken Plotter",subtype(creature,"Wizard")).
printed("Vedalken Plotter",color(u)).
printed("Vedalken Plotter",ability(("Vedalken Plotter",1))).
ability(("Vedalken Plotter",1),triggered).
targeted(("Vedalken Plotter",1)).
lasting(("Vedalken Plotter",1)).
unmodelled(("Vedalken Plotter",1),control,filter(target,anything)).
triggers(("Vedalken Plotter",1),enters(filter(self,anything))).
target(("Vedalken Plotter",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
target(("Vedalken Plotter",1),2,1,1,permanent(filter(battlefield(opponents),type(land)))).
instruction(("Vedalken Plotter",1),1,slot(1),might(control)).
instruction(("Vedalken Plotter",1),1,slot(2),might(control)).

card("Vedalken Shackles").
legal("Vedalken Shackles").
mana_value("Vedalken Shackles",3).
printed("Vedalken Shackles",type(artifact)).
printed("Vedalken Shackles",ability(("Vedalken Shackles",1))).
ability(("Vedalken Shackles",1),static).
governs(("Vedalken Shackles",1),unread(untapping),filter(self,anything),always).
printed("Vedalken Shackles",ability(("Vedalken Shackles",2))).
ability(("Vedalken Shackles",2),activated).
tap_cost(("Vedalken Shackles",2)).
targeted(("Vedalken Shackles",2)).
lasting(("Vedalken Shackles",2)).
continuous(("Vedalken Shackles",2),1,filter(target,anything),always).
change(("Vedalken Shackles",2),1,take_control).
target(("Vedalken Shackles",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Vedalken Shackles",2),1,slot(1),might(control)).

card("Vedalken Squirrel-Whacker").
legal("Vedalken Squirrel-Whacker").
printed_size("Vedalken Squirrel-Whacker",0,0).
mana_value("Vedalken Squirrel-Whacker",4).
cost_symbol("Vedalken Squirrel-Whacker",1,u).
identity("Vedalken Squirrel-Whacker",u).
printed("Vedalken Squirrel-Whacker",type(creature)).
printed("Vedalken Squirrel-Whacker",subtype(creature,"Vedalken")).
printed("Vedalken Squirrel-Whacker",subtype(creature,"Guest")).
printed("Vedalken Squirrel-Whacker",color(u)).
printed("Vedalken Squirrel-Whacker",ability(("Vedalken Squirrel-Whacker",1))).
ability(("Vedalken Squirrel-Whacker",1),static).
unmodelled(("Vedalken Squirrel-Whacker",1),size,filter(self,anything)).
on_entering(("Vedalken Squirrel-Whacker",1)).
instruction(("Vedalken Squirrel-Whacker",1),2,self,might(traits)).
instruction(("Vedalken Squirrel-Whacker",1),2,self,might(size)).
printed("Vedalken Squirrel-Whacker",ability(("Vedalken Squirrel-Whacker",2))).
ability(("Vedalken Squirrel-Whacker",2),static).
ability(("Vedalken Squirrel-Whacker",3),static).
lasting(("Vedalken Squirrel-Whacker",3)).
unmodelled(("Vedalken Squirrel-Whacker",3),size,filter(target,anything)).
governs(("Vedalken Squirrel-Whacker",2),unread(shrinking),all,always).
frail("Vedalken Squirrel-Whacker").

card("Vega, the Watcher").
legal("Vega, the Watcher").
printed_size("Vega, the Watcher",2,2).
mana_value("Vega, the Watcher",3).
cost_symbol("Vega, the Watcher",1,w).
cost_symbol("Vega, the Watcher",2,u).
identity("Vega, the Watcher",w).
identity("Vega, the Watcher",u).
printed("Vega, the Watcher",supertype(legendary)).
printed("Vega, the Watcher",type(creature)).
printed("Vega, the Watcher",subtype(creature,"Bird")).
printed("Vega, the Watcher",subtype(creature,"Spirit")).
printed("Vega, the Watcher",color(w)).
printed("Vega, the Watcher",color(u)).
printed("Vega, the Watcher",keyword("flying")).
printed("Vega, the Watcher",ability(("Vega, the Watcher",1))).
ability(("Vega, the Watcher",1),triggered).
may_trigger(("Vega, the Watcher",1),cast(you,filter(self,anything))).
instruction(("Vega, the Watcher",1),1,game,draw).

card("Vegetation Abomination").
legal("Vegetation Abomination").
printed_size("Vegetation Abomination",2,2).
mana_value("Vegetation Abomination",3).
cost_symbol("Vegetation Abomination",1,g).
identity("Vegetation Abomination",g).
printed("Vegetation Abomination",type(artifact)).
printed("Vegetation Abomination",type(creature)).
printed("Vegetation Abomination",subtype(creature,"Plant")).
printed("Vegetation Abomination",subtype(creature,"Mutant")).
printed("Vegetation Abomination",subtype(artifact,"Food")).
printed("Vegetation Abomination",color(g)).
printed("Vegetation Abomination",keyword("deathtouch")).
printed("Vegetation Abomination",ability(("Vegetation Abomination",1))).
ability(("Vegetation Abomination",1),activated).
tap_cost(("Vegetation Abomination",1)).
cost(("Vegetation Abomination",1),give(sacrifice,1,filter(self,anything))).
instruction(("Vegetation Abomination",1),1,game,might(life)).

card("Vehicle").
token_card("Vehicle").
printed_size("Vehicle",3,2).
printed("Vehicle",type(artifact)).
printed("Vehicle",subtype(artifact,"Vehicle")).
printed("Vehicle",keyword("crew")).
printed("Vehicle",ability(("Vehicle",1))).
ability(("Vehicle",1),activated).
lasting(("Vehicle",1)).
on_source(("Vehicle",1)).
continuous(("Vehicle",1),1,filter(target,anything),always).
change(("Vehicle",1),1,add(type(artifact))).
change(("Vehicle",1),1,add(type(creature))).
cost(("Vehicle",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Vehicle",1),1,self,begin(turn)).
instruction(("Vehicle",1),1,self,otherwise(brief(traits))).
instruction(("Vehicle",1),1,self,otherwise(brief(size))).
instruction(("Vehicle",1),1,self,otherwise(presence)).
instruction(("Vehicle",1),1,self,otherwise(counters)).

card("Veil of Assimilation").
legal("Veil of Assimilation").
mana_value("Veil of Assimilation",2).
cost_symbol("Veil of Assimilation",1,w).
identity("Veil of Assimilation",w).
printed("Veil of Assimilation",type(artifact)).
printed("Veil of Assimilation",color(w)).
printed("Veil of Assimilation",ability(("Veil of Assimilation",1))).
ability(("Veil of Assimilation",1),triggered).
targeted(("Veil of Assimilation",1)).
lasting(("Veil of Assimilation",1)).
continuous(("Veil of Assimilation",1),1,filter(target,anything),always).
change(("Veil of Assimilation",1),1,boost(1,1)).
change(("Veil of Assimilation",1),1,add(keyword("vigilance"))).
triggers(("Veil of Assimilation",1),enters(filter(self,anything))).
triggers(("Veil of Assimilation",1),enters(filter(except(battlefield(you),self),type(artifact)))).
target(("Veil of Assimilation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Veil of Assimilation",1),1,slot(1),boost(1,1)).
instruction(("Veil of Assimilation",1),1,slot(1),grant("vigilance")).

card("Veil of Birds").
legal("Veil of Birds").
mana_value("Veil of Birds",1).
cost_symbol("Veil of Birds",1,u).
identity("Veil of Birds",u).
printed("Veil of Birds",type(enchantment)).
printed("Veil of Birds",color(u)).
printed("Veil of Birds",ability(("Veil of Birds",1))).
ability(("Veil of Birds",1),triggered).
lasting(("Veil of Birds",1)).
continuous(("Veil of Birds",1),1,filter(target,anything),always).
change(("Veil of Birds",1),1,clear(types)).
change(("Veil of Birds",1),1,clear(subtypes(creature))).
change(("Veil of Birds",1),1,add(subtype(creature,"Bird"))).
change(("Veil of Birds",1),1,add(type(creature))).
change(("Veil of Birds",1),1,set_size(1,1)).
change(("Veil of Birds",1),1,add(keyword("flying"))).
triggers(("Veil of Birds",1),cast(opponents,filter(self,anything))).
triggers_if(("Veil of Birds",1),exists(filter(self,type(enchantment)))).
instruction(("Veil of Birds",1),1,all,might(traits)).
instruction(("Veil of Birds",1),1,all,might(size)).
instruction(("Veil of Birds",1),1,all,might(presence)).
instruction(("Veil of Birds",1),1,all,might(counters)).

card("Veil of Secrecy").
legal("Veil of Secrecy").
mana_value("Veil of Secrecy",2).
cost_symbol("Veil of Secrecy",1,u).
identity("Veil of Secrecy",u).
printed("Veil of Secrecy",type(instant)).
printed("Veil of Secrecy",subtype(instant,"Arcane")).
printed("Veil of Secrecy",color(u)).
printed("Veil of Secrecy",ability(("Veil of Secrecy",1))).
ability(("Veil of Secrecy",1),spell).
targeted(("Veil of Secrecy",1)).
lasting(("Veil of Secrecy",1)).
continuous(("Veil of Secrecy",1),1,filter(target,anything),always).
change(("Veil of Secrecy",1),1,add(keyword("shroud"))).
target(("Veil of Secrecy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Veil of Secrecy",1),1,slot(1),might(brief(traits))).
instruction(("Veil of Secrecy",1),1,all,might(presence)).
instruction(("Veil of Secrecy",1),1,game,might(cards)).

card("Veil of Summer").
legal("Veil of Summer").
mana_value("Veil of Summer",1).
cost_symbol("Veil of Summer",1,g).
identity("Veil of Summer",g).
printed("Veil of Summer",type(instant)).
printed("Veil of Summer",color(g)).
printed("Veil of Summer",ability(("Veil of Summer",1))).
ability(("Veil of Summer",1),spell).
lasting(("Veil of Summer",1)).
continuous(("Veil of Summer",1),1,filter(battlefield(you),anything),always).
change(("Veil of Summer",1),1,add(keyword("hexproof from blue"))).
change(("Veil of Summer",1),1,add(keyword("hexproof from black"))).
instruction(("Veil of Summer",1),1,all,might(brief(traits))).
instruction(("Veil of Summer",1),1,game,might(cards)).
instruction(("Veil of Summer",1),1,all,might(stack)).
instruction(("Veil of Summer",1),1,players(you),might(brief(traits))).
shield(keyword("hexproof from blue"),hexproof,filter(self,color(u))).
shield(keyword("hexproof from black"),hexproof,filter(self,color(b))).

card("Veilborn Ghoul").
legal("Veilborn Ghoul").
printed_size("Veilborn Ghoul",4,1).
mana_value("Veilborn Ghoul",5).
cost_symbol("Veilborn Ghoul",1,b).
identity("Veilborn Ghoul",b).
printed("Veilborn Ghoul",type(creature)).
printed("Veilborn Ghoul",subtype(creature,"Zombie")).
printed("Veilborn Ghoul",color(b)).
printed("Veilborn Ghoul",ability(("Veilborn Ghoul",1))).
ability(("Veilborn Ghoul",1),static).
printed("Veilborn Ghoul",ability(("Veilborn Ghoul",2))).
ability(("Veilborn Ghoul",2),triggered).
triggers(("Veilborn Ghoul",2),enters(filter(battlefield(you),subtype(land,"Swamp")))).
works_elsewhere(("Veilborn Ghoul",2)).
instruction(("Veilborn Ghoul",2),1,self,might(presence)).
instruction(("Veilborn Ghoul",2),1,game,might(cards)).

card("Veiled Apparition").
legal("Veiled Apparition").
mana_value("Veiled Apparition",2).
cost_symbol("Veiled Apparition",1,u).
identity("Veiled Apparition",u).
printed("Veiled Apparition",type(enchantment)).
printed("Veiled Apparition",color(u)).
printed("Veiled Apparition",ability(("Veiled Apparition",1))).
ability(("Veiled Apparition",1),triggered).
lasting(("Veiled Apparition",1)).
ability(("Veiled Apparition",2),triggered).
may_trigger(("Veiled Apparition",2),turn_begins(you)).
instruction(("Veiled Apparition",2),1,self,might(presence)).
instruction(("Veiled Apparition",2),1,game,might(cards)).
continuous(("Veiled Apparition",1),1,filter(target,anything),always).
change(("Veiled Apparition",1),1,clear(types)).
change(("Veiled Apparition",1),1,clear(subtypes(creature))).
change(("Veiled Apparition",1),1,add(subtype(creature,"Illusion"))).
change(("Veiled Apparition",1),1,add(type(creature))).
change(("Veiled Apparition",1),1,set_size(3,3)).
change(("Veiled Apparition",1),1,add(keyword("flying"))).
change(("Veiled Apparition",1),1,add(ability(("Veiled Apparition",2)))).
triggers(("Veiled Apparition",1),cast(opponents,filter(self,anything))).
triggers_if(("Veiled Apparition",1),exists(filter(self,type(enchantment)))).
instruction(("Veiled Apparition",1),1,all,might(traits)).
instruction(("Veiled Apparition",1),1,all,might(size)).
instruction(("Veiled Apparition",1),1,all,might(presence)).
instruction(("Veiled Apparition",1),1,all,might(counters)).

card("Veiled Ascension").
legal("Veiled Ascension").
mana_value("Veiled Ascension",4).
cost_symbol("Veiled Ascension",1,w).
identity("Veiled Ascension",w).
printed("Veiled Ascension",type(enchantment)).
printed("Veiled Ascension",color(w)).
printed("Veiled Ascension",ability(("Veiled Ascension",1))).
ability(("Veiled Ascension",1),triggered).
triggers(("Veiled Ascension",1),enters(filter(self,anything))).
instruction(("Veiled Ascension",1),1,each(filter(only(battlefield(you),face_down),type(creature))),put("flying",1)).
printed("Veiled Ascension",ability(("Veiled Ascension",2))).
ability(("Veiled Ascension",2),static).
governs(("Veiled Ascension",2),unread(entering_counters),filter(only(battlefield(you),face_down),type(creature)),always).
printed("Veiled Ascension",ability(("Veiled Ascension",3))).
ability(("Veiled Ascension",3),triggered).
may_trigger(("Veiled Ascension",3),turn_begins(you)).
instruction(("Veiled Ascension",3),1,game,might(newcomers)).
instruction(("Veiled Ascension",3),1,game,might(cards)).

card("Veiled Crocodile").
legal("Veiled Crocodile").
mana_value("Veiled Crocodile",3).
cost_symbol("Veiled Crocodile",1,u).
identity("Veiled Crocodile",u).
printed("Veiled Crocodile",type(enchantment)).
printed("Veiled Crocodile",color(u)).
printed("Veiled Crocodile",ability(("Veiled Crocodile",1))).
ability(("Veiled Crocodile",1),triggered).
lasting(("Veiled Crocodile",1)).
continuous(("Veiled Crocodile",1),1,filter(target,anything),always).
change(("Veiled Crocodile",1),1,clear(types)).
change(("Veiled Crocodile",1),1,clear(subtypes(creature))).
change(("Veiled Crocodile",1),1,add(subtype(creature,"Crocodile"))).
change(("Veiled Crocodile",1),1,add(type(creature))).
change(("Veiled Crocodile",1),1,set_size(4,4)).
may_trigger(("Veiled Crocodile",1),state(unknown)).
triggers_if(("Veiled Crocodile",1),exists(filter(self,type(enchantment)))).
instruction(("Veiled Crocodile",1),1,all,might(traits)).
instruction(("Veiled Crocodile",1),1,all,might(size)).
instruction(("Veiled Crocodile",1),1,all,might(presence)).
instruction(("Veiled Crocodile",1),1,all,might(counters)).

card("Veiled Sentry").
legal("Veiled Sentry").
mana_value("Veiled Sentry",1).
cost_symbol("Veiled Sentry",1,u).
identity("Veiled Sentry",u).
printed("Veiled Sentry",type(enchantment)).
printed("Veiled Sentry",color(u)).
printed("Veiled Sentry",ability(("Veiled Sentry",1))).
ability(("Veiled Sentry",1),triggered).
lasting(("Veiled Sentry",1)).
continuous(("Veiled Sentry",1),1,filter(target,anything),always).
change(("Veiled Sentry",1),1,clear(types)).
change(("Veiled Sentry",1),1,clear(subtypes(creature))).
change(("Veiled Sentry",1),1,add(subtype(creature,"Illusion"))).
change(("Veiled Sentry",1),1,add(type(creature))).
change(("Veiled Sentry",1),1,set_size(own_mana_value,own_mana_value)).
triggers(("Veiled Sentry",1),cast(opponents,filter(self,anything))).
triggers_if(("Veiled Sentry",1),exists(filter(self,type(enchantment)))).
instruction(("Veiled Sentry",1),1,all,might(traits)).
instruction(("Veiled Sentry",1),1,all,might(size)).
instruction(("Veiled Sentry",1),1,all,might(presence)).
instruction(("Veiled Sentry",1),1,all,might(counters)).

card("Veiled Serpent").
legal("Veiled Serpent").
mana_value("Veiled Serpent",3).
cost_symbol("Veiled Serpent",1,u).
identity("Veiled Serpent",u).
printed("Veiled Serpent",type(enchantment)).
printed("Veiled Serpent",color(u)).
printed("Veiled Serpent",keyword("cycling")).
printed("Veiled Serpent",ability(("Veiled Serpent",1))).
ability(("Veiled Serpent",1),triggered).
lasting(("Veiled Serpent",1)).
ability(("Veiled Serpent",3),static).
continuous(("Veiled Serpent",1),1,filter(target,anything),always).
change(("Veiled Serpent",1),1,clear(types)).
change(("Veiled Serpent",1),1,clear(subtypes(creature))).
change(("Veiled Serpent",1),1,add(subtype(creature,"Serpent"))).
change(("Veiled Serpent",1),1,add(type(creature))).
change(("Veiled Serpent",1),1,set_size(4,4)).
change(("Veiled Serpent",1),1,add(ability(("Veiled Serpent",3)))).
triggers(("Veiled Serpent",1),cast(opponents,filter(self,anything))).
triggers_if(("Veiled Serpent",1),exists(filter(self,type(enchantment)))).
instruction(("Veiled Serpent",1),1,all,might(traits)).
instruction(("Veiled Serpent",1),1,all,might(size)).
instruction(("Veiled Serpent",1),1,all,might(presence)).
instruction(("Veiled Serpent",1),1,all,might(counters)).
printed("Veiled Serpent",ability(("Veiled Serpent",2))).
ability(("Veiled Serpent",2),activated).
cost(("Veiled Serpent",2),give(discard,1,filter(self,anything))).
restriction(("Veiled Serpent",2),elsewhere).

card("Veiled Shade").
legal("Veiled Shade").
printed_size("Veiled Shade",2,2).
mana_value("Veiled Shade",3).
cost_symbol("Veiled Shade",1,b).
identity("Veiled Shade",b).
printed("Veiled Shade",type(creature)).
printed("Veiled Shade",subtype(creature,"Shade")).
printed("Veiled Shade",color(b)).
printed("Veiled Shade",ability(("Veiled Shade",1))).
ability(("Veiled Shade",1),activated).
lasting(("Veiled Shade",1)).
on_source(("Veiled Shade",1)).
continuous(("Veiled Shade",1),1,filter(target,anything),always).
change(("Veiled Shade",1),1,boost(1,1)).
instruction(("Veiled Shade",1),1,self,boost(1,1)).

card("Veiling Oddity").
legal("Veiling Oddity").
printed_size("Veiling Oddity",2,3).
mana_value("Veiling Oddity",4).
cost_symbol("Veiling Oddity",1,u).
identity("Veiling Oddity",u).
printed("Veiling Oddity",type(creature)).
printed("Veiling Oddity",subtype(creature,"Illusion")).
printed("Veiling Oddity",color(u)).
printed("Veiling Oddity",keyword("suspend")).
printed("Veiling Oddity",ability(("Veiling Oddity",1))).
ability(("Veiling Oddity",1),triggered).
may_trigger(("Veiling Oddity",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Veiling Oddity",1),counters).

card("Veilstone Amulet").
legal("Veilstone Amulet").
mana_value("Veilstone Amulet",3).
printed("Veilstone Amulet",type(artifact)).
printed("Veilstone Amulet",ability(("Veilstone Amulet",1))).
ability(("Veilstone Amulet",1),triggered).
triggers(("Veilstone Amulet",1),cast(you,filter(self,anything))).
instruction(("Veilstone Amulet",1),1,all,might(brief(traits))).

card("Vein Drinker").
legal("Vein Drinker").
printed_size("Vein Drinker",4,4).
mana_value("Vein Drinker",6).
cost_symbol("Vein Drinker",1,b).
cost_symbol("Vein Drinker",2,b).
identity("Vein Drinker",b).
identity("Vein Drinker",r).
printed("Vein Drinker",type(creature)).
printed("Vein Drinker",subtype(creature,"Vampire")).
printed("Vein Drinker",color(b)).
printed("Vein Drinker",keyword("flying")).
printed("Vein Drinker",ability(("Vein Drinker",1))).
ability(("Vein Drinker",1),activated).
tap_cost(("Vein Drinker",1)).
targeted(("Vein Drinker",1)).
target(("Vein Drinker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vein Drinker",1),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Vein Drinker",1),2,self,might(damage)).
instruction(("Vein Drinker",1),2,slot(1),might(damage)).
instruction(("Vein Drinker",1),2,game,might(life)).
printed("Vein Drinker",ability(("Vein Drinker",2))).
ability(("Vein Drinker",2),triggered).
may_trigger(("Vein Drinker",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Vein Drinker",2),damage).
instruction(("Vein Drinker",2),1,self,put("+1/+1",1)).

card("Vein Ripper").
legal("Vein Ripper").
printed_size("Vein Ripper",6,5).
mana_value("Vein Ripper",6).
cost_symbol("Vein Ripper",1,b).
cost_symbol("Vein Ripper",2,b).
cost_symbol("Vein Ripper",3,b).
identity("Vein Ripper",b).
printed("Vein Ripper",type(creature)).
printed("Vein Ripper",subtype(creature,"Vampire")).
printed("Vein Ripper",subtype(creature,"Assassin")).
printed("Vein Ripper",color(b)).
printed("Vein Ripper",keyword("flying")).
printed("Vein Ripper",keyword("ward")).
printed("Vein Ripper",ability(("Vein Ripper",1))).
ability(("Vein Ripper",1),triggered).
targeted(("Vein Ripper",1)).
triggers(("Vein Ripper",1),dies(filter(battlefield(everyone),type(creature)))).
target(("Vein Ripper",1),1,1,1,player(opponents)).
instruction(("Vein Ripper",1),1,slot(1),lose_life(2)).
instruction(("Vein Ripper",1),2,players(you),gain_life(2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Veinfire Borderpost").
legal("Veinfire Borderpost").
mana_value("Veinfire Borderpost",3).
cost_symbol("Veinfire Borderpost",1,b).
cost_symbol("Veinfire Borderpost",2,r).
identity("Veinfire Borderpost",b).
identity("Veinfire Borderpost",r).
printed("Veinfire Borderpost",type(artifact)).
printed("Veinfire Borderpost",color(b)).
printed("Veinfire Borderpost",color(r)).
printed("Veinfire Borderpost",ability(("Veinfire Borderpost",1))).
ability(("Veinfire Borderpost",1),static).
printed("Veinfire Borderpost",ability(("Veinfire Borderpost",2))).
ability(("Veinfire Borderpost",2),static).
on_entering(("Veinfire Borderpost",2)).
instruction(("Veinfire Borderpost",2),1,self,tap).
printed("Veinfire Borderpost",ability(("Veinfire Borderpost",3))).
ability(("Veinfire Borderpost",3),activated).
tap_cost(("Veinfire Borderpost",3)).
adds(("Veinfire Borderpost",3),mana(or(b,r),1)).
instruction(("Veinfire Borderpost",3),1,game,might(mana)).

card("Veinwitch Coven").
legal("Veinwitch Coven").
printed_size("Veinwitch Coven",3,3).
mana_value("Veinwitch Coven",3).
cost_symbol("Veinwitch Coven",1,b).
identity("Veinwitch Coven",b).
printed("Veinwitch Coven",type(creature)).
printed("Veinwitch Coven",subtype(creature,"Vampire")).
printed("Veinwitch Coven",subtype(creature,"Warlock")).
printed("Veinwitch Coven",color(b)).
printed("Veinwitch Coven",keyword("menace")).
printed("Veinwitch Coven",ability(("Veinwitch Coven",1))).
ability(("Veinwitch Coven",1),triggered).
targeted(("Veinwitch Coven",1)).
may_trigger(("Veinwitch Coven",1),life).
target(("Veinwitch Coven",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Veinwitch Coven",1),1,slot(1),might(presence)).
instruction(("Veinwitch Coven",1),1,game,might(cards)).

card("Veko, Death's Doorkeeper").
printed_size("Veko, Death's Doorkeeper",1,3).
mana_value("Veko, Death's Doorkeeper",2).
cost_symbol("Veko, Death's Doorkeeper",1,w).
cost_symbol("Veko, Death's Doorkeeper",2,b).
identity("Veko, Death's Doorkeeper",w).
identity("Veko, Death's Doorkeeper",b).
printed("Veko, Death's Doorkeeper",supertype(legendary)).
printed("Veko, Death's Doorkeeper",type(creature)).
printed("Veko, Death's Doorkeeper",subtype(creature,"Spirit")).
printed("Veko, Death's Doorkeeper",subtype(creature,"Cleric")).
printed("Veko, Death's Doorkeeper",color(w)).
printed("Veko, Death's Doorkeeper",color(b)).
printed("Veko, Death's Doorkeeper",keyword("extort")).
printed("Veko, Death's Doorkeeper",ability(("Veko, Death's Doorkeeper",1))).
ability(("Veko, Death's Doorkeeper",1),activated).
tap_cost(("Veko, Death's Doorkeeper",1)).
targeted(("Veko, Death's Doorkeeper",1)).
lasting(("Veko, Death's Doorkeeper",1)).
unmodelled(("Veko, Death's Doorkeeper",1),subtypes(creature),filter(target,anything)).
unmodelled(("Veko, Death's Doorkeeper",1),size,filter(target,anything)).
unmodelled(("Veko, Death's Doorkeeper",1),nonmana_abilities,filter(target,anything)).
cost(("Veko, Death's Doorkeeper",1),give(sacrifice,1,filter(battlefield(everyone),both(non(subtype(creature,"Spirit")),type(creature))))).
target(("Veko, Death's Doorkeeper",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Veko, Death's Doorkeeper",1),1,slot(1),might(presence)).
instruction(("Veko, Death's Doorkeeper",1),1,game,might(cards)).
instruction(("Veko, Death's Doorkeeper",1),1,all,might(size)).
instruction(("Veko, Death's Doorkeeper",1),1,slot(1),might(size)).
instruction(("Veko, Death's Doorkeeper",1),1,all,might(presence)).
instruction(("Veko, Death's Doorkeeper",1),1,all,might(traits)).
instruction(("Veko, Death's Doorkeeper",1),1,slot(1),might(traits)).
instruction(("Veko, Death's Doorkeeper",1),1,all,might(counters)).
instruction(("Veko, Death's Doorkeeper",1),1,slot(1),might(counters)).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Vela the Night-Clad").
legal("Vela the Night-Clad").
printed_size("Vela the Night-Clad",4,4).
mana_value("Vela the Night-Clad",6).
cost_symbol("Vela the Night-Clad",1,u).
cost_symbol("Vela the Night-Clad",2,b).
identity("Vela the Night-Clad",u).
identity("Vela the Night-Clad",b).
printed("Vela the Night-Clad",supertype(legendary)).
printed("Vela the Night-Clad",type(creature)).
printed("Vela the Night-Clad",subtype(creature,"Human")).
printed("Vela the Night-Clad",subtype(creature,"Wizard")).
printed("Vela the Night-Clad",color(u)).
printed("Vela the Night-Clad",color(b)).
printed("Vela the Night-Clad",keyword("intimidate")).
printed("Vela the Night-Clad",ability(("Vela the Night-Clad",1))).
ability(("Vela the Night-Clad",1),static).
continuous(("Vela the Night-Clad",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Vela the Night-Clad",1),1,add(keyword("intimidate"))).
printed("Vela the Night-Clad",ability(("Vela the Night-Clad",2))).
ability(("Vela the Night-Clad",2),triggered).
triggers(("Vela the Night-Clad",2),leaves(filter(self,anything))).
triggers(("Vela the Night-Clad",2),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Vela the Night-Clad",2),1,players(opponents),lose_life(1)).

card("Veldrane of Sengir").
legal("Veldrane of Sengir").
printed_size("Veldrane of Sengir",5,5).
mana_value("Veldrane of Sengir",7).
cost_symbol("Veldrane of Sengir",1,b).
cost_symbol("Veldrane of Sengir",2,b).
identity("Veldrane of Sengir",b).
printed("Veldrane of Sengir",supertype(legendary)).
printed("Veldrane of Sengir",type(creature)).
printed("Veldrane of Sengir",subtype(creature,"Human")).
printed("Veldrane of Sengir",subtype(creature,"Rogue")).
printed("Veldrane of Sengir",color(b)).
printed("Veldrane of Sengir",ability(("Veldrane of Sengir",1))).
ability(("Veldrane of Sengir",1),activated).
lasting(("Veldrane of Sengir",1)).
on_source(("Veldrane of Sengir",1)).
continuous(("Veldrane of Sengir",1),1,filter(target,anything),always).
change(("Veldrane of Sengir",1),1,boost(-3,0)).
change(("Veldrane of Sengir",1),1,add(keyword("forestwalk"))).
instruction(("Veldrane of Sengir",1),1,self,might(brief(size))).
instruction(("Veldrane of Sengir",1),1,self,might(presence)).
instruction(("Veldrane of Sengir",1),1,self,might(brief(traits))).

card("Veldt").
legal("Veldt").
identity("Veldt",w).
identity("Veldt",g).
printed("Veldt",type(land)).
printed("Veldt",ability(("Veldt",1))).
ability(("Veldt",1),static).
governs(("Veldt",1),stays_tapped,filter(self,anything),unknown).
printed("Veldt",ability(("Veldt",2))).
ability(("Veldt",2),triggered).
may_trigger(("Veldt",2),turn_begins(you)).
instruction(("Veldt",2),1,self,might(counters)).
instruction(("Veldt",2),1,self,might(presence)).
printed("Veldt",ability(("Veldt",3))).
ability(("Veldt",3),activated).
tap_cost(("Veldt",3)).
adds(("Veldt",3),mana(or(g,w),1)).
instruction(("Veldt",3),1,game,might(mana)).
instruction(("Veldt",3),2,self,put("depletion",1)).

card("Velis Vel").
printed("Velis Vel",type(plane)).
printed("Velis Vel",subtype(plane,"Lorwyn")).
printed("Velis Vel",ability(("Velis Vel",1))).
ability(("Velis Vel",1),static).
unmodelled(("Velis Vel",1),size,filter(battlefield(everyone),type(creature))).
printed("Velis Vel",ability(("Velis Vel",2))).
ability(("Velis Vel",2),triggered).
targeted(("Velis Vel",2)).
lasting(("Velis Vel",2)).
continuous(("Velis Vel",2),1,filter(target,anything),always).
change(("Velis Vel",2),1,add(every(creature))).

card("Veloheart Bike").
legal("Veloheart Bike").
printed_size("Veloheart Bike",4,2).
mana_value("Veloheart Bike",3).
cost_symbol("Veloheart Bike",1,g).
identity("Veloheart Bike",g).
printed("Veloheart Bike",type(artifact)).
printed("Veloheart Bike",subtype(artifact,"Vehicle")).
printed("Veloheart Bike",color(g)).
printed("Veloheart Bike",keyword("crew")).
printed("Veloheart Bike",ability(("Veloheart Bike",1))).
ability(("Veloheart Bike",1),triggered).
triggers(("Veloheart Bike",1),enters(filter(self,anything))).
instruction(("Veloheart Bike",1),1,players(you),gain_life(2)).
printed("Veloheart Bike",ability(("Veloheart Bike",2))).
ability(("Veloheart Bike",2),activated).
tap_cost(("Veloheart Bike",2)).
adds(("Veloheart Bike",2),mana(any_color,1)).
instruction(("Veloheart Bike",2),1,game,might(mana)).
printed("Veloheart Bike",ability(("Veloheart Bike",3))).
ability(("Veloheart Bike",3),activated).
lasting(("Veloheart Bike",3)).
on_source(("Veloheart Bike",3)).
continuous(("Veloheart Bike",3),1,filter(target,anything),always).
change(("Veloheart Bike",3),1,add(type(artifact))).
change(("Veloheart Bike",3),1,add(type(creature))).
cost(("Veloheart Bike",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Veloheart Bike",3),1,self,begin(turn)).
instruction(("Veloheart Bike",3),1,self,otherwise(brief(traits))).
instruction(("Veloheart Bike",3),1,self,otherwise(brief(size))).
instruction(("Veloheart Bike",3),1,self,otherwise(presence)).
instruction(("Veloheart Bike",3),1,self,otherwise(counters)).

card("Velomachus Lorehold").
legal("Velomachus Lorehold").
printed_size("Velomachus Lorehold",5,5).
mana_value("Velomachus Lorehold",7).
cost_symbol("Velomachus Lorehold",1,r).
cost_symbol("Velomachus Lorehold",2,w).
identity("Velomachus Lorehold",w).
identity("Velomachus Lorehold",r).
printed("Velomachus Lorehold",supertype(legendary)).
printed("Velomachus Lorehold",type(creature)).
printed("Velomachus Lorehold",subtype(creature,"Elder")).
printed("Velomachus Lorehold",subtype(creature,"Dragon")).
printed("Velomachus Lorehold",color(w)).
printed("Velomachus Lorehold",color(r)).
printed("Velomachus Lorehold",keyword("flying")).
printed("Velomachus Lorehold",keyword("vigilance")).
printed("Velomachus Lorehold",keyword("haste")).
printed("Velomachus Lorehold",ability(("Velomachus Lorehold",1))).
ability(("Velomachus Lorehold",1),triggered).

card("Velukan Dragon").
legal("Velukan Dragon").
printed_size("Velukan Dragon",5,5).
mana_value("Velukan Dragon",7).
cost_symbol("Velukan Dragon",1,r).
cost_symbol("Velukan Dragon",2,r).
identity("Velukan Dragon",r).
printed("Velukan Dragon",type(creature)).
printed("Velukan Dragon",subtype(creature,"Dragon")).
printed("Velukan Dragon",color(r)).
printed("Velukan Dragon",keyword("flying")).
printed("Velukan Dragon",ability(("Velukan Dragon",1))).
ability(("Velukan Dragon",1),triggered).
lasting(("Velukan Dragon",1)).
on_source(("Velukan Dragon",1)).
unmodelled(("Velukan Dragon",1),size,filter(target,anything)).

card("Venarian Glimmer").
legal("Venarian Glimmer").
mana_value("Venarian Glimmer",1).
cost_symbol("Venarian Glimmer",1,u).
identity("Venarian Glimmer",u).
printed("Venarian Glimmer",type(instant)).
printed("Venarian Glimmer",color(u)).
printed("Venarian Glimmer",ability(("Venarian Glimmer",1))).
ability(("Venarian Glimmer",1),spell).
targeted(("Venarian Glimmer",1)).
target(("Venarian Glimmer",1),1,1,1,player(everyone)).
instruction(("Venarian Glimmer",1),1,game,might(cards)).
x_symbols("Venarian Glimmer",1).

card("Venarian Gold").
legal("Venarian Gold").
mana_value("Venarian Gold",2).
cost_symbol("Venarian Gold",1,u).
cost_symbol("Venarian Gold",2,u).
identity("Venarian Gold",u).
printed("Venarian Gold",type(enchantment)).
printed("Venarian Gold",subtype(enchantment,"Aura")).
printed("Venarian Gold",color(u)).
printed("Venarian Gold",keyword("enchant")).
printed("Venarian Gold",ability(("Venarian Gold",1))).
ability(("Venarian Gold",1),static).
enchants(("Venarian Gold",1)).
target(("Venarian Gold",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Venarian Gold",ability(("Venarian Gold",2))).
ability(("Venarian Gold",2),triggered).
triggers(("Venarian Gold",2),enters(filter(self,anything))).
instruction(("Venarian Gold",2),1,each(filter(attached,anything)),tap).
instruction(("Venarian Gold",2),2,each(filter(attached,anything)),put("sleep",x)).
printed("Venarian Gold",ability(("Venarian Gold",3))).
ability(("Venarian Gold",3),static).
governs(("Venarian Gold",3),stays_tapped,filter(attached,anything),unknown).
printed("Venarian Gold",ability(("Venarian Gold",4))).
ability(("Venarian Gold",4),triggered).
may_trigger(("Venarian Gold",4),turn_begins(everyone)).
instruction(("Venarian Gold",4),1,self,might(counters)).
instruction(("Venarian Gold",4),1,self,might(presence)).
x_symbols("Venarian Gold",1).

card("Venat, Heart of Hydaelyn").
legal("Venat, Heart of Hydaelyn").
printed_size("Venat, Heart of Hydaelyn",3,3).
mana_value("Venat, Heart of Hydaelyn",3).
cost_symbol("Venat, Heart of Hydaelyn",1,w).
cost_symbol("Venat, Heart of Hydaelyn",2,w).
identity("Venat, Heart of Hydaelyn",w).
printed("Venat, Heart of Hydaelyn",supertype(legendary)).
printed("Venat, Heart of Hydaelyn",type(creature)).
printed("Venat, Heart of Hydaelyn",subtype(creature,"Elder")).
printed("Venat, Heart of Hydaelyn",subtype(creature,"Wizard")).
printed("Venat, Heart of Hydaelyn",color(w)).
printed("Venat, Heart of Hydaelyn",ability(("Venat, Heart of Hydaelyn",1))).
ability(("Venat, Heart of Hydaelyn",1),triggered).
may_trigger(("Venat, Heart of Hydaelyn",1),cast(you,filter(self,supertype(legendary)))).
instruction(("Venat, Heart of Hydaelyn",1),1,game,draw).
printed("Venat, Heart of Hydaelyn",ability(("Venat, Heart of Hydaelyn",2))).
ability(("Venat, Heart of Hydaelyn",2),activated).
tap_cost(("Venat, Heart of Hydaelyn",2)).
targeted(("Venat, Heart of Hydaelyn",2)).
target(("Venat, Heart of Hydaelyn",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Venat, Heart of Hydaelyn",2),1,slot(1),move(exile)).
instruction(("Venat, Heart of Hydaelyn",2),2,self,might(traits)).
instruction(("Venat, Heart of Hydaelyn",2),2,self,might(size)).
instruction(("Venat, Heart of Hydaelyn",2),2,self,might(presence)).
instruction(("Venat, Heart of Hydaelyn",2),2,self,might(counters)).
face_of("Venat, Heart of Hydaelyn","Venat, Heart of Hydaelyn // Hydaelyn, the Mothercrystal",1).

card("Vendetta").
legal("Vendetta").
mana_value("Vendetta",1).
cost_symbol("Vendetta",1,b).
identity("Vendetta",b).
printed("Vendetta",type(instant)).
printed("Vendetta",color(b)).
printed("Vendetta",ability(("Vendetta",1))).
ability(("Vendetta",1),spell).
targeted(("Vendetta",1)).
target(("Vendetta",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Vendetta",1),1,slot(1),move(destroy)).
instruction(("Vendetta",1),2,game,might(life)).

card("Vendilion Clique").
legal("Vendilion Clique").
printed_size("Vendilion Clique",3,1).
mana_value("Vendilion Clique",3).
cost_symbol("Vendilion Clique",1,u).
cost_symbol("Vendilion Clique",2,u).
identity("Vendilion Clique",u).
printed("Vendilion Clique",supertype(legendary)).
printed("Vendilion Clique",type(creature)).
printed("Vendilion Clique",subtype(creature,"Faerie")).
printed("Vendilion Clique",subtype(creature,"Wizard")).
printed("Vendilion Clique",color(u)).
printed("Vendilion Clique",keyword("flash")).
printed("Vendilion Clique",keyword("flying")).
printed("Vendilion Clique",ability(("Vendilion Clique",1))).
ability(("Vendilion Clique",1),triggered).
targeted(("Vendilion Clique",1)).
triggers(("Vendilion Clique",1),enters(filter(self,anything))).
target(("Vendilion Clique",1),1,1,1,player(everyone)).
instruction(("Vendilion Clique",1),1,game,might(cards)).

card("Venerable Knight").
legal("Venerable Knight").
printed_size("Venerable Knight",2,1).
mana_value("Venerable Knight",1).
cost_symbol("Venerable Knight",1,w).
identity("Venerable Knight",w).
printed("Venerable Knight",type(creature)).
printed("Venerable Knight",subtype(creature,"Human")).
printed("Venerable Knight",subtype(creature,"Knight")).
printed("Venerable Knight",color(w)).
printed("Venerable Knight",ability(("Venerable Knight",1))).
ability(("Venerable Knight",1),triggered).
targeted(("Venerable Knight",1)).
triggers(("Venerable Knight",1),dies(filter(self,anything))).
target(("Venerable Knight",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Knight")))).
instruction(("Venerable Knight",1),1,slot(1),put("+1/+1",1)).

card("Venerable Kumo").
legal("Venerable Kumo").
printed_size("Venerable Kumo",2,3).
mana_value("Venerable Kumo",5).
cost_symbol("Venerable Kumo",1,g).
identity("Venerable Kumo",g).
printed("Venerable Kumo",type(creature)).
printed("Venerable Kumo",subtype(creature,"Spirit")).
printed("Venerable Kumo",color(g)).
printed("Venerable Kumo",keyword("reach")).
printed("Venerable Kumo",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Venerable Lammasu").
legal("Venerable Lammasu").
printed_size("Venerable Lammasu",5,4).
mana_value("Venerable Lammasu",7).
cost_symbol("Venerable Lammasu",1,w).
identity("Venerable Lammasu",w).
printed("Venerable Lammasu",type(creature)).
printed("Venerable Lammasu",subtype(creature,"Lammasu")).
printed("Venerable Lammasu",color(w)).
printed("Venerable Lammasu",keyword("flying")).

card("Venerable Monk").
legal("Venerable Monk").
printed_size("Venerable Monk",2,2).
mana_value("Venerable Monk",3).
cost_symbol("Venerable Monk",1,w).
identity("Venerable Monk",w).
printed("Venerable Monk",type(creature)).
printed("Venerable Monk",subtype(creature,"Human")).
printed("Venerable Monk",subtype(creature,"Monk")).
printed("Venerable Monk",subtype(creature,"Cleric")).
printed("Venerable Monk",color(w)).
printed("Venerable Monk",ability(("Venerable Monk",1))).
ability(("Venerable Monk",1),triggered).
triggers(("Venerable Monk",1),enters(filter(self,anything))).
instruction(("Venerable Monk",1),1,players(you),gain_life(2)).

card("Venerable Warsinger").
legal("Venerable Warsinger").
printed_size("Venerable Warsinger",3,3).
mana_value("Venerable Warsinger",3).
cost_symbol("Venerable Warsinger",1,r).
cost_symbol("Venerable Warsinger",2,w).
identity("Venerable Warsinger",w).
identity("Venerable Warsinger",r).
printed("Venerable Warsinger",type(creature)).
printed("Venerable Warsinger",subtype(creature,"Spirit")).
printed("Venerable Warsinger",subtype(creature,"Cleric")).
printed("Venerable Warsinger",color(w)).
printed("Venerable Warsinger",color(r)).
printed("Venerable Warsinger",keyword("vigilance")).
printed("Venerable Warsinger",keyword("trample")).
printed("Venerable Warsinger",ability(("Venerable Warsinger",1))).
ability(("Venerable Warsinger",1),triggered).
targeted(("Venerable Warsinger",1)).

card("Venerated Loxodon").
legal("Venerated Loxodon").
printed_size("Venerated Loxodon",4,4).
mana_value("Venerated Loxodon",5).
cost_symbol("Venerated Loxodon",1,w).
identity("Venerated Loxodon",w).
printed("Venerated Loxodon",type(creature)).
printed("Venerated Loxodon",subtype(creature,"Elephant")).
printed("Venerated Loxodon",subtype(creature,"Cleric")).
printed("Venerated Loxodon",color(w)).
printed("Venerated Loxodon",keyword("convoke")).
printed("Venerated Loxodon",ability(("Venerated Loxodon",1))).
ability(("Venerated Loxodon",1),triggered).
triggers(("Venerated Loxodon",1),enters(filter(self,anything))).
instruction(("Venerated Loxodon",1),1,all,might(counters)).

card("Venerated Rotpriest").
legal("Venerated Rotpriest").
printed_size("Venerated Rotpriest",1,2).
mana_value("Venerated Rotpriest",1).
cost_symbol("Venerated Rotpriest",1,g).
identity("Venerated Rotpriest",g).
printed("Venerated Rotpriest",type(creature)).
printed("Venerated Rotpriest",subtype(creature,"Phyrexian")).
printed("Venerated Rotpriest",subtype(creature,"Druid")).
printed("Venerated Rotpriest",color(g)).
printed("Venerated Rotpriest",keyword("toxic")).
printed("Venerated Rotpriest",ability(("Venerated Rotpriest",1))).
ability(("Venerated Rotpriest",1),triggered).
targeted(("Venerated Rotpriest",1)).
may_trigger(("Venerated Rotpriest",1),targeted(filter(battlefield(you),type(creature)),everyone)).
target(("Venerated Rotpriest",1),1,1,1,player(opponents)).
instruction(("Venerated Rotpriest",1),1,slot(1),might(counters)).
instruction(("Venerated Rotpriest",1),1,game,might(life)).

card("Venerated Stormsinger").
legal("Venerated Stormsinger").
printed_size("Venerated Stormsinger",3,3).
mana_value("Venerated Stormsinger",4).
cost_symbol("Venerated Stormsinger",1,b).
identity("Venerated Stormsinger",b).
printed("Venerated Stormsinger",type(creature)).
printed("Venerated Stormsinger",subtype(creature,"Orc")).
printed("Venerated Stormsinger",subtype(creature,"Cleric")).
printed("Venerated Stormsinger",color(b)).
printed("Venerated Stormsinger",keyword("mobilize")).
printed("Venerated Stormsinger",ability(("Venerated Stormsinger",1))).
ability(("Venerated Stormsinger",1),triggered).
triggers(("Venerated Stormsinger",1),dies(filter(self,anything))).
triggers(("Venerated Stormsinger",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Venerated Stormsinger",1),1,players(opponents),lose_life(1)).
instruction(("Venerated Stormsinger",1),2,players(you),gain_life(1)).

card("Venerated Teacher").
legal("Venerated Teacher").
printed_size("Venerated Teacher",2,2).
mana_value("Venerated Teacher",3).
cost_symbol("Venerated Teacher",1,u).
identity("Venerated Teacher",u).
printed("Venerated Teacher",type(creature)).
printed("Venerated Teacher",subtype(creature,"Human")).
printed("Venerated Teacher",subtype(creature,"Wizard")).
printed("Venerated Teacher",color(u)).
printed("Venerated Teacher",ability(("Venerated Teacher",1))).
ability(("Venerated Teacher",1),triggered).
triggers(("Venerated Teacher",1),enters(filter(self,anything))).
instruction(("Venerated Teacher",1),1,each(filter(battlefield(you),both(type(creature),keyword("level up")))),put("level",2)).

card("Vengeance").
legal("Vengeance").
mana_value("Vengeance",4).
cost_symbol("Vengeance",1,w).
identity("Vengeance",w).
printed("Vengeance",type(sorcery)).
printed("Vengeance",color(w)).
printed("Vengeance",ability(("Vengeance",1))).
ability(("Vengeance",1),spell).
targeted(("Vengeance",1)).
target(("Vengeance",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Vengeance",1),1,slot(1),move(destroy)).

card("Vengeant Earth").
legal("Vengeant Earth").
mana_value("Vengeant Earth",2).
cost_symbol("Vengeant Earth",1,g).
identity("Vengeant Earth",g).
printed("Vengeant Earth",type(instant)).
printed("Vengeant Earth",color(g)).
printed("Vengeant Earth",ability(("Vengeant Earth",1))).
ability(("Vengeant Earth",1),spell).
targeted(("Vengeant Earth",1)).
lasting(("Vengeant Earth",1)).
continuous(("Vengeant Earth",1),1,filter(target,anything),always).
change(("Vengeant Earth",1),1,add(subtype(creature,"Elemental"))).
change(("Vengeant Earth",1),1,add(type(creature))).
change(("Vengeant Earth",1),1,set_size(4,4)).
change(("Vengeant Earth",1),1,add(keyword("haste"))).
target(("Vengeant Earth",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(land))))).
instruction(("Vengeant Earth",1),1,slot(1),begin(turn)).
instruction(("Vengeant Earth",1),1,slot(1),otherwise(brief(traits))).
instruction(("Vengeant Earth",1),1,slot(1),otherwise(brief(size))).
instruction(("Vengeant Earth",1),1,slot(1),otherwise(presence)).
instruction(("Vengeant Earth",1),1,slot(1),otherwise(counters)).

card("Vengeant Vampire").
legal("Vengeant Vampire").
printed_size("Vengeant Vampire",4,4).
mana_value("Vengeant Vampire",6).
cost_symbol("Vengeant Vampire",1,b).
cost_symbol("Vengeant Vampire",2,b).
identity("Vengeant Vampire",b).
printed("Vengeant Vampire",type(creature)).
printed("Vengeant Vampire",subtype(creature,"Vampire")).
printed("Vengeant Vampire",color(b)).
printed("Vengeant Vampire",keyword("lifelink")).
printed("Vengeant Vampire",ability(("Vengeant Vampire",1))).
ability(("Vengeant Vampire",1),triggered).
targeted(("Vengeant Vampire",1)).
triggers(("Vengeant Vampire",1),dies(filter(self,anything))).
target(("Vengeant Vampire",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Vengeant Vampire",1),1,slot(1),move(destroy)).
instruction(("Vengeant Vampire",1),2,players(you),gain_life(4)).

card("Vengeful Ancestor").
legal("Vengeful Ancestor").
printed_size("Vengeful Ancestor",3,4).
mana_value("Vengeful Ancestor",4).
cost_symbol("Vengeful Ancestor",1,r).
cost_symbol("Vengeful Ancestor",2,r).
identity("Vengeful Ancestor",r).
printed("Vengeful Ancestor",type(creature)).
printed("Vengeful Ancestor",subtype(creature,"Spirit")).
printed("Vengeful Ancestor",subtype(creature,"Dragon")).
printed("Vengeful Ancestor",color(r)).
printed("Vengeful Ancestor",keyword("flying")).
printed("Vengeful Ancestor",ability(("Vengeful Ancestor",1))).
ability(("Vengeful Ancestor",1),triggered).
targeted(("Vengeful Ancestor",1)).
triggers(("Vengeful Ancestor",1),enters(filter(self,anything))).
target(("Vengeful Ancestor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vengeful Ancestor",ability(("Vengeful Ancestor",2))).
ability(("Vengeful Ancestor",2),triggered).

card("Vengeful Archon").
legal("Vengeful Archon").
printed_size("Vengeful Archon",7,7).
mana_value("Vengeful Archon",7).
cost_symbol("Vengeful Archon",1,w).
cost_symbol("Vengeful Archon",2,w).
cost_symbol("Vengeful Archon",3,w).
identity("Vengeful Archon",w).
printed("Vengeful Archon",type(creature)).
printed("Vengeful Archon",subtype(creature,"Archon")).
printed("Vengeful Archon",color(w)).
printed("Vengeful Archon",keyword("flying")).
printed("Vengeful Archon",ability(("Vengeful Archon",1))).
ability(("Vengeful Archon",1),activated).
targeted(("Vengeful Archon",1)).
cost(("Vengeful Archon",1),x).
target(("Vengeful Archon",1),1,1,1,player(everyone)).
target(("Vengeful Archon",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Vengeful Archon",1),1,future,might(shield)).
instruction(("Vengeful Archon",1),1,slot(1),might(damage)).
instruction(("Vengeful Archon",1),1,game,might(life)).

card("Vengeful Bloodwitch").
legal("Vengeful Bloodwitch").
printed_size("Vengeful Bloodwitch",1,1).
mana_value("Vengeful Bloodwitch",2).
cost_symbol("Vengeful Bloodwitch",1,b).
identity("Vengeful Bloodwitch",b).
printed("Vengeful Bloodwitch",type(creature)).
printed("Vengeful Bloodwitch",subtype(creature,"Vampire")).
printed("Vengeful Bloodwitch",subtype(creature,"Warlock")).
printed("Vengeful Bloodwitch",color(b)).
printed("Vengeful Bloodwitch",ability(("Vengeful Bloodwitch",1))).
ability(("Vengeful Bloodwitch",1),triggered).
targeted(("Vengeful Bloodwitch",1)).
triggers(("Vengeful Bloodwitch",1),dies(filter(self,anything))).
triggers(("Vengeful Bloodwitch",1),dies(filter(except(battlefield(you),self),type(creature)))).
target(("Vengeful Bloodwitch",1),1,1,1,player(opponents)).
instruction(("Vengeful Bloodwitch",1),1,slot(1),lose_life(1)).
instruction(("Vengeful Bloodwitch",1),2,players(you),gain_life(1)).

card("Vengeful Creeper").
legal("Vengeful Creeper").
printed_size("Vengeful Creeper",5,5).
mana_value("Vengeful Creeper",5).
cost_symbol("Vengeful Creeper",1,g).
identity("Vengeful Creeper",g).
printed("Vengeful Creeper",type(creature)).
printed("Vengeful Creeper",subtype(creature,"Plant")).
printed("Vengeful Creeper",subtype(creature,"Elemental")).
printed("Vengeful Creeper",color(g)).
printed("Vengeful Creeper",keyword("disguise")).
printed("Vengeful Creeper",ability(("Vengeful Creeper",1))).
ability(("Vengeful Creeper",1),triggered).
targeted(("Vengeful Creeper",1)).

card("Vengeful Dead").
legal("Vengeful Dead").
printed_size("Vengeful Dead",3,2).
mana_value("Vengeful Dead",4).
cost_symbol("Vengeful Dead",1,b).
identity("Vengeful Dead",b).
printed("Vengeful Dead",type(creature)).
printed("Vengeful Dead",subtype(creature,"Zombie")).
printed("Vengeful Dead",color(b)).
printed("Vengeful Dead",ability(("Vengeful Dead",1))).
ability(("Vengeful Dead",1),triggered).
triggers(("Vengeful Dead",1),dies(filter(self,anything))).
triggers(("Vengeful Dead",1),dies(filter(except(battlefield(everyone),self),subtype(creature,"Zombie")))).
instruction(("Vengeful Dead",1),1,players(opponents),lose_life(1)).

card("Vengeful Devil").
legal("Vengeful Devil").
printed_size("Vengeful Devil",1,1).
mana_value("Vengeful Devil",2).
cost_symbol("Vengeful Devil",1,r).
identity("Vengeful Devil",r).
printed("Vengeful Devil",type(creature)).
printed("Vengeful Devil",subtype(creature,"Devil")).
printed("Vengeful Devil",color(r)).
printed("Vengeful Devil",keyword("haste")).
printed("Vengeful Devil",ability(("Vengeful Devil",1))).
ability(("Vengeful Devil",1),activated).
tap_cost(("Vengeful Devil",1)).
targeted(("Vengeful Devil",1)).
restriction(("Vengeful Devil",1),only_if(unknown)).
target(("Vengeful Devil",1),1,1,1,any).
instruction(("Vengeful Devil",1),1,slot(1),damage(1)).

card("Vengeful Dreams").
legal("Vengeful Dreams").
mana_value("Vengeful Dreams",2).
cost_symbol("Vengeful Dreams",1,w).
cost_symbol("Vengeful Dreams",2,w).
identity("Vengeful Dreams",w).
printed("Vengeful Dreams",type(instant)).
printed("Vengeful Dreams",color(w)).
printed("Vengeful Dreams",ability(("Vengeful Dreams",1))).
ability(("Vengeful Dreams",1),spell).
targeted(("Vengeful Dreams",1)).
on_casting(("Vengeful Dreams",1)).
cost(("Vengeful Dreams",1),x).
cost(("Vengeful Dreams",1),give(discard,x,filter(hand(you),anything))).
target(("Vengeful Dreams",1),1,x,x,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Vengeful Dreams",1),1,slot(1),move(exile)).

card("Vengeful Firebrand").
legal("Vengeful Firebrand").
printed_size("Vengeful Firebrand",5,2).
mana_value("Vengeful Firebrand",4).
cost_symbol("Vengeful Firebrand",1,r).
identity("Vengeful Firebrand",r).
printed("Vengeful Firebrand",type(creature)).
printed("Vengeful Firebrand",subtype(creature,"Elemental")).
printed("Vengeful Firebrand",subtype(creature,"Warrior")).
printed("Vengeful Firebrand",color(r)).
printed("Vengeful Firebrand",ability(("Vengeful Firebrand",1))).
ability(("Vengeful Firebrand",1),static).
continuous(("Vengeful Firebrand",1),1,filter(self,anything),exists(filter(graveyard(you),subtype(creature,"Warrior")))).
change(("Vengeful Firebrand",1),1,add(keyword("haste"))).
printed("Vengeful Firebrand",ability(("Vengeful Firebrand",2))).
ability(("Vengeful Firebrand",2),activated).
lasting(("Vengeful Firebrand",2)).
on_source(("Vengeful Firebrand",2)).
continuous(("Vengeful Firebrand",2),1,filter(target,anything),always).
change(("Vengeful Firebrand",2),1,boost(1,0)).
instruction(("Vengeful Firebrand",2),1,self,boost(1,0)).

card("Vengeful Pharaoh").
legal("Vengeful Pharaoh").
printed_size("Vengeful Pharaoh",5,4).
mana_value("Vengeful Pharaoh",5).
cost_symbol("Vengeful Pharaoh",1,b).
cost_symbol("Vengeful Pharaoh",2,b).
cost_symbol("Vengeful Pharaoh",3,b).
identity("Vengeful Pharaoh",b).
printed("Vengeful Pharaoh",type(creature)).
printed("Vengeful Pharaoh",subtype(creature,"Zombie")).
printed("Vengeful Pharaoh",color(b)).
printed("Vengeful Pharaoh",keyword("deathtouch")).
printed("Vengeful Pharaoh",ability(("Vengeful Pharaoh",1))).
ability(("Vengeful Pharaoh",1),triggered).
targeted(("Vengeful Pharaoh",1)).

card("Vengeful Possession").
legal("Vengeful Possession").
mana_value("Vengeful Possession",3).
cost_symbol("Vengeful Possession",1,r).
identity("Vengeful Possession",r).
printed("Vengeful Possession",type(sorcery)).
printed("Vengeful Possession",color(r)).
printed("Vengeful Possession",ability(("Vengeful Possession",1))).
ability(("Vengeful Possession",1),spell).
targeted(("Vengeful Possession",1)).
lasting(("Vengeful Possession",1)).
continuous(("Vengeful Possession",1),1,filter(target,anything),always).
change(("Vengeful Possession",1),1,take_control).
change(("Vengeful Possession",1),1,add(keyword("haste"))).
target(("Vengeful Possession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vengeful Possession",1),1,slot(1),seize(turn)).
instruction(("Vengeful Possession",1),2,slot(1),untap).
instruction(("Vengeful Possession",1),3,slot(1),grant("haste")).
instruction(("Vengeful Possession",1),4,game,might(cards)).

card("Vengeful Reaper").
legal("Vengeful Reaper").
printed_size("Vengeful Reaper",2,3).
mana_value("Vengeful Reaper",4).
cost_symbol("Vengeful Reaper",1,b).
identity("Vengeful Reaper",b).
printed("Vengeful Reaper",type(creature)).
printed("Vengeful Reaper",subtype(creature,"Angel")).
printed("Vengeful Reaper",subtype(creature,"Cleric")).
printed("Vengeful Reaper",color(b)).
printed("Vengeful Reaper",keyword("flying")).
printed("Vengeful Reaper",keyword("deathtouch")).
printed("Vengeful Reaper",keyword("haste")).
printed("Vengeful Reaper",keyword("foretell")).

card("Vengeful Rebel").
legal("Vengeful Rebel").
printed_size("Vengeful Rebel",3,2).
mana_value("Vengeful Rebel",3).
cost_symbol("Vengeful Rebel",1,b).
identity("Vengeful Rebel",b).
printed("Vengeful Rebel",type(creature)).
printed("Vengeful Rebel",subtype(creature,"Aetherborn")).
printed("Vengeful Rebel",subtype(creature,"Warrior")).
printed("Vengeful Rebel",color(b)).
printed("Vengeful Rebel",ability(("Vengeful Rebel",1))).
ability(("Vengeful Rebel",1),triggered).
targeted(("Vengeful Rebel",1)).
lasting(("Vengeful Rebel",1)).
continuous(("Vengeful Rebel",1),1,filter(target,anything),always).
change(("Vengeful Rebel",1),1,boost(-3,-3)).
triggers(("Vengeful Rebel",1),enters(filter(self,anything))).
triggers_if(("Vengeful Rebel",1),at_least(stat(you,"permanents_left"),1)).
target(("Vengeful Rebel",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Vengeful Rebel",1),1,slot(1),boost(-3,-3)).

card("Vengeful Rebirth").
legal("Vengeful Rebirth").
mana_value("Vengeful Rebirth",6).
cost_symbol("Vengeful Rebirth",1,r).
cost_symbol("Vengeful Rebirth",2,g).
identity("Vengeful Rebirth",r).
identity("Vengeful Rebirth",g).
printed("Vengeful Rebirth",type(sorcery)).
printed("Vengeful Rebirth",color(r)).
printed("Vengeful Rebirth",color(g)).
printed("Vengeful Rebirth",ability(("Vengeful Rebirth",1))).
ability(("Vengeful Rebirth",1),spell).
targeted(("Vengeful Rebirth",1)).
target(("Vengeful Rebirth",1),1,1,1,card(filter(graveyard(you),anything))).
target(("Vengeful Rebirth",1),2,1,1,any).
instruction(("Vengeful Rebirth",1),1,slot(1),might(presence)).
instruction(("Vengeful Rebirth",1),1,game,might(cards)).
instruction(("Vengeful Rebirth",1),1,slot(2),might(damage)).
instruction(("Vengeful Rebirth",1),1,game,might(life)).
instruction(("Vengeful Rebirth",1),2,self,move(exile)).

card("Vengeful Regrowth").
legal("Vengeful Regrowth").
mana_value("Vengeful Regrowth",6).
cost_symbol("Vengeful Regrowth",1,g).
cost_symbol("Vengeful Regrowth",2,g).
identity("Vengeful Regrowth",g).
printed("Vengeful Regrowth",type(sorcery)).
printed("Vengeful Regrowth",color(g)).
printed("Vengeful Regrowth",keyword("flashback")).
printed("Vengeful Regrowth",ability(("Vengeful Regrowth",1))).
ability(("Vengeful Regrowth",1),spell).
targeted(("Vengeful Regrowth",1)).
target(("Vengeful Regrowth",1),1,0,3,card(filter(graveyard(you),type(land)))).
instruction(("Vengeful Regrowth",1),1,future,might(anything)).

card("Vengeful Strangler").
legal("Vengeful Strangler").
printed_size("Vengeful Strangler",2,1).
mana_value("Vengeful Strangler",2).
cost_symbol("Vengeful Strangler",1,b).
identity("Vengeful Strangler",b).
printed("Vengeful Strangler",type(creature)).
printed("Vengeful Strangler",subtype(creature,"Human")).
printed("Vengeful Strangler",subtype(creature,"Rogue")).
printed("Vengeful Strangler",color(b)).
printed("Vengeful Strangler",ability(("Vengeful Strangler",1))).
ability(("Vengeful Strangler",1),static).
printed("Vengeful Strangler",ability(("Vengeful Strangler",2))).
ability(("Vengeful Strangler",2),triggered).
targeted(("Vengeful Strangler",2)).
triggers(("Vengeful Strangler",2),dies(filter(self,anything))).
target(("Vengeful Strangler",2),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Vengeful Strangler",2),1,future,might(anything)).
face_of("Vengeful Strangler","Vengeful Strangler // Strangling Grasp",1).

card("Vengeful Townsfolk").
legal("Vengeful Townsfolk").
printed_size("Vengeful Townsfolk",3,3).
mana_value("Vengeful Townsfolk",3).
cost_symbol("Vengeful Townsfolk",1,w).
identity("Vengeful Townsfolk",w).
printed("Vengeful Townsfolk",type(creature)).
printed("Vengeful Townsfolk",subtype(creature,"Human")).
printed("Vengeful Townsfolk",subtype(creature,"Citizen")).
printed("Vengeful Townsfolk",color(w)).
printed("Vengeful Townsfolk",ability(("Vengeful Townsfolk",1))).
ability(("Vengeful Townsfolk",1),triggered).
may_trigger(("Vengeful Townsfolk",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Vengeful Townsfolk",1),1,self,put("+1/+1",1)).

card("Vengeful Tracker").
legal("Vengeful Tracker").
printed_size("Vengeful Tracker",2,2).
mana_value("Vengeful Tracker",2).
cost_symbol("Vengeful Tracker",1,r).
identity("Vengeful Tracker",r).
printed("Vengeful Tracker",type(creature)).
printed("Vengeful Tracker",subtype(creature,"Human")).
printed("Vengeful Tracker",subtype(creature,"Detective")).
printed("Vengeful Tracker",color(r)).
printed("Vengeful Tracker",ability(("Vengeful Tracker",1))).
ability(("Vengeful Tracker",1),triggered).
may_trigger(("Vengeful Tracker",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Vengeful Tracker",1),1,all,might(damage)).
instruction(("Vengeful Tracker",1),1,game,might(life)).

card("Vengeful Vampire").
legal("Vengeful Vampire").
printed_size("Vengeful Vampire",3,2).
mana_value("Vengeful Vampire",6).
cost_symbol("Vengeful Vampire",1,b).
cost_symbol("Vengeful Vampire",2,b).
identity("Vengeful Vampire",b).
printed("Vengeful Vampire",type(creature)).
printed("Vengeful Vampire",subtype(creature,"Vampire")).
printed("Vengeful Vampire",color(b)).
printed("Vengeful Vampire",keyword("flying")).
printed("Vengeful Vampire",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Vengeful Villagers").
printed_size("Vengeful Villagers",3,3).
mana_value("Vengeful Villagers",4).
cost_symbol("Vengeful Villagers",1,w).
identity("Vengeful Villagers",w).
printed("Vengeful Villagers",type(creature)).
printed("Vengeful Villagers",subtype(creature,"Human")).
printed("Vengeful Villagers",subtype(creature,"Citizen")).
printed("Vengeful Villagers",color(w)).
printed("Vengeful Villagers",ability(("Vengeful Villagers",1))).
ability(("Vengeful Villagers",1),triggered).
targeted(("Vengeful Villagers",1)).

card("Vengeful Warchief").
legal("Vengeful Warchief").
printed_size("Vengeful Warchief",4,4).
mana_value("Vengeful Warchief",5).
cost_symbol("Vengeful Warchief",1,b).
identity("Vengeful Warchief",b).
printed("Vengeful Warchief",type(creature)).
printed("Vengeful Warchief",subtype(creature,"Orc")).
printed("Vengeful Warchief",subtype(creature,"Warrior")).
printed("Vengeful Warchief",color(b)).
printed("Vengeful Warchief",ability(("Vengeful Warchief",1))).
ability(("Vengeful Warchief",1),triggered).
may_trigger(("Vengeful Warchief",1),life).
instruction(("Vengeful Warchief",1),1,self,put("+1/+1",1)).

card("Vengevine").
legal("Vengevine").
printed_size("Vengevine",4,3).
mana_value("Vengevine",4).
cost_symbol("Vengevine",1,g).
cost_symbol("Vengevine",2,g).
identity("Vengevine",g).
printed("Vengevine",type(creature)).
printed("Vengevine",subtype(creature,"Elemental")).
printed("Vengevine",color(g)).
printed("Vengevine",keyword("haste")).
printed("Vengevine",ability(("Vengevine",1))).
ability(("Vengevine",1),triggered).
triggers(("Vengevine",1),cast(you,filter(self,anything))).
works_elsewhere(("Vengevine",1)).
triggers_if(("Vengevine",1),unknown).
instruction(("Vengevine",1),1,future,might(anything)).

card("Venom").
legal("Venom").
mana_value("Venom",3).
cost_symbol("Venom",1,g).
cost_symbol("Venom",2,g).
identity("Venom",g).
printed("Venom",type(enchantment)).
printed("Venom",subtype(enchantment,"Aura")).
printed("Venom",color(g)).
printed("Venom",keyword("enchant")).
printed("Venom",ability(("Venom",1))).
ability(("Venom",1),static).
enchants(("Venom",1)).
target(("Venom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Venom",ability(("Venom",2))).
ability(("Venom",2),triggered).

card("Venom Blast").
legal("Venom Blast").
mana_value("Venom Blast",4).
cost_symbol("Venom Blast",1,g).
cost_symbol("Venom Blast",2,g).
identity("Venom Blast",g).
printed("Venom Blast",type(sorcery)).
printed("Venom Blast",color(g)).
printed("Venom Blast",ability(("Venom Blast",1))).
ability(("Venom Blast",1),spell).
targeted(("Venom Blast",1)).
target(("Venom Blast",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Venom Blast",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Venom Blast",1),2,distinct).
instruction(("Venom Blast",1),1,slot(1),put("+1/+1",2)).
instruction(("Venom Blast",1),2,slot(2),might(damage)).
instruction(("Venom Blast",1),2,game,might(life)).

card("Venom Connoisseur").
legal("Venom Connoisseur").
printed_size("Venom Connoisseur",2,2).
mana_value("Venom Connoisseur",2).
cost_symbol("Venom Connoisseur",1,g).
identity("Venom Connoisseur",g).
printed("Venom Connoisseur",type(creature)).
printed("Venom Connoisseur",subtype(creature,"Human")).
printed("Venom Connoisseur",subtype(creature,"Druid")).
printed("Venom Connoisseur",color(g)).
printed("Venom Connoisseur",ability(("Venom Connoisseur",1))).
ability(("Venom Connoisseur",1),triggered).
lasting(("Venom Connoisseur",1)).
on_source(("Venom Connoisseur",1)).
unmodelled(("Venom Connoisseur",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Venom Connoisseur",1),keyword("deathtouch"),filter(battlefield(you),type(creature))).
triggers(("Venom Connoisseur",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Venom Connoisseur",1),1,self,grant("deathtouch")).
instruction(("Venom Connoisseur",1),2,all,might(brief(traits))).

card("Venom, Deadly Devourer").
legal("Venom, Deadly Devourer").
printed_size("Venom, Deadly Devourer",4,4).
mana_value("Venom, Deadly Devourer",4).
cost_symbol("Venom, Deadly Devourer",1,b).
cost_symbol("Venom, Deadly Devourer",2,g).
identity("Venom, Deadly Devourer",b).
identity("Venom, Deadly Devourer",g).
printed("Venom, Deadly Devourer",supertype(legendary)).
printed("Venom, Deadly Devourer",type(creature)).
printed("Venom, Deadly Devourer",subtype(creature,"Symbiote")).
printed("Venom, Deadly Devourer",subtype(creature,"Villain")).
printed("Venom, Deadly Devourer",color(b)).
printed("Venom, Deadly Devourer",color(g)).
printed("Venom, Deadly Devourer",keyword("vigilance")).
printed("Venom, Deadly Devourer",keyword("menace")).
printed("Venom, Deadly Devourer",ability(("Venom, Deadly Devourer",1))).
ability(("Venom, Deadly Devourer",1),activated).
targeted(("Venom, Deadly Devourer",1)).
target(("Venom, Deadly Devourer",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Venom, Deadly Devourer",1),1,slot(1),move(exile)).
instruction(("Venom, Deadly Devourer",1),2,all,might(counters)).

card("Venom, Eddie Brock").
legal("Venom, Eddie Brock").
printed_size("Venom, Eddie Brock",6,4).
mana_value("Venom, Eddie Brock",6).
cost_symbol("Venom, Eddie Brock",1,b).
cost_symbol("Venom, Eddie Brock",2,b).
identity("Venom, Eddie Brock",b).
printed("Venom, Eddie Brock",supertype(legendary)).
printed("Venom, Eddie Brock",type(creature)).
printed("Venom, Eddie Brock",subtype(creature,"Symbiote")).
printed("Venom, Eddie Brock",subtype(creature,"Villain")).
printed("Venom, Eddie Brock",color(b)).
printed("Venom, Eddie Brock",keyword("menace")).
printed("Venom, Eddie Brock",ability(("Venom, Eddie Brock",1))).
ability(("Venom, Eddie Brock",1),triggered).
triggers(("Venom, Eddie Brock",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Venom, Eddie Brock",1),1,self,put("+1/+1",1)).
instruction(("Venom, Eddie Brock",1),2,game,might(cards)).

card("Venom, Evil Unleashed").
legal("Venom, Evil Unleashed").
printed_size("Venom, Evil Unleashed",4,5).
mana_value("Venom, Evil Unleashed",5).
cost_symbol("Venom, Evil Unleashed",1,b).
identity("Venom, Evil Unleashed",b).
printed("Venom, Evil Unleashed",supertype(legendary)).
printed("Venom, Evil Unleashed",type(creature)).
printed("Venom, Evil Unleashed",subtype(creature,"Symbiote")).
printed("Venom, Evil Unleashed",subtype(creature,"Villain")).
printed("Venom, Evil Unleashed",color(b)).
printed("Venom, Evil Unleashed",keyword("deathtouch")).
printed("Venom, Evil Unleashed",ability(("Venom, Evil Unleashed",1))).
ability(("Venom, Evil Unleashed",1),activated).
targeted(("Venom, Evil Unleashed",1)).
lasting(("Venom, Evil Unleashed",1)).
continuous(("Venom, Evil Unleashed",1),1,filter(target,anything),always).
change(("Venom, Evil Unleashed",1),1,add(keyword("deathtouch"))).
cost(("Venom, Evil Unleashed",1),give(exile,1,filter(self,anything))).
restriction(("Venom, Evil Unleashed",1),elsewhere).

card("Venom, Lethal Protector").
legal("Venom, Lethal Protector").
printed_size("Venom, Lethal Protector",5,5).
mana_value("Venom, Lethal Protector",6).
cost_symbol("Venom, Lethal Protector",1,b).
cost_symbol("Venom, Lethal Protector",2,r).
cost_symbol("Venom, Lethal Protector",3,g).
identity("Venom, Lethal Protector",b).
identity("Venom, Lethal Protector",r).
identity("Venom, Lethal Protector",g).
printed("Venom, Lethal Protector",supertype(legendary)).
printed("Venom, Lethal Protector",type(creature)).
printed("Venom, Lethal Protector",subtype(creature,"Symbiote")).
printed("Venom, Lethal Protector",subtype(creature,"Hero")).
printed("Venom, Lethal Protector",subtype(creature,"Villain")).
printed("Venom, Lethal Protector",color(b)).
printed("Venom, Lethal Protector",color(r)).
printed("Venom, Lethal Protector",color(g)).
printed("Venom, Lethal Protector",keyword("menace")).
printed("Venom, Lethal Protector",keyword("trample")).
printed("Venom, Lethal Protector",keyword("haste")).
printed("Venom, Lethal Protector",ability(("Venom, Lethal Protector",1))).
ability(("Venom, Lethal Protector",1),triggered).
face_of("Venom, Lethal Protector","Eddie Brock // Venom, Lethal Protector",2).

card("Venom Sliver").
legal("Venom Sliver").
printed_size("Venom Sliver",1,1).
mana_value("Venom Sliver",2).
cost_symbol("Venom Sliver",1,g).
identity("Venom Sliver",g).
printed("Venom Sliver",type(creature)).
printed("Venom Sliver",subtype(creature,"Sliver")).
printed("Venom Sliver",color(g)).
printed("Venom Sliver",ability(("Venom Sliver",1))).
ability(("Venom Sliver",1),static).
continuous(("Venom Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Venom Sliver",1),1,add(keyword("deathtouch"))).

card("Venomcrawler").
legal("Venomcrawler").
printed_size("Venomcrawler",2,2).
mana_value("Venomcrawler",4).
cost_symbol("Venomcrawler",1,b).
identity("Venomcrawler",b).
printed("Venomcrawler",type(artifact)).
printed("Venomcrawler",type(creature)).
printed("Venomcrawler",subtype(creature,"Demon")).
printed("Venomcrawler",color(b)).
printed("Venomcrawler",keyword("lifelink")).
printed("Venomcrawler",ability(("Venomcrawler",1))).
ability(("Venomcrawler",1),triggered).
triggers(("Venomcrawler",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Venomcrawler",1),1,self,put("+1/+1",1)).

card("Venomized Cat").
legal("Venomized Cat").
printed_size("Venomized Cat",2,3).
mana_value("Venomized Cat",3).
cost_symbol("Venomized Cat",1,b).
identity("Venomized Cat",b).
printed("Venomized Cat",type(creature)).
printed("Venomized Cat",subtype(creature,"Symbiote")).
printed("Venomized Cat",subtype(creature,"Cat")).
printed("Venomized Cat",subtype(creature,"Villain")).
printed("Venomized Cat",color(b)).
printed("Venomized Cat",keyword("deathtouch")).
printed("Venomized Cat",ability(("Venomized Cat",1))).
ability(("Venomized Cat",1),triggered).
triggers(("Venomized Cat",1),enters(filter(self,anything))).
instruction(("Venomized Cat",1),1,game,might(cards)).

card("Venomous Breath").
legal("Venomous Breath").
mana_value("Venomous Breath",4).
cost_symbol("Venomous Breath",1,g).
identity("Venomous Breath",g).
printed("Venomous Breath",type(instant)).
printed("Venomous Breath",color(g)).
printed("Venomous Breath",ability(("Venomous Breath",1))).
ability(("Venomous Breath",1),spell).
targeted(("Venomous Breath",1)).
target(("Venomous Breath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Venomous Breath",1),1,all,might(presence)).
instruction(("Venomous Breath",1),1,game,might(cards)).

card("Venomous Brutalizer").
legal("Venomous Brutalizer").
printed_size("Venomous Brutalizer",4,4).
mana_value("Venomous Brutalizer",4).
cost_symbol("Venomous Brutalizer",1,g).
cost_symbol("Venomous Brutalizer",2,g).
identity("Venomous Brutalizer",g).
printed("Venomous Brutalizer",type(creature)).
printed("Venomous Brutalizer",subtype(creature,"Phyrexian")).
printed("Venomous Brutalizer",subtype(creature,"Knight")).
printed("Venomous Brutalizer",color(g)).
printed("Venomous Brutalizer",keyword("toxic")).
printed("Venomous Brutalizer",ability(("Venomous Brutalizer",1))).
ability(("Venomous Brutalizer",1),triggered).
triggers(("Venomous Brutalizer",1),enters(filter(self,anything))).
instruction(("Venomous Brutalizer",1),1,all,might(counters)).
instruction(("Venomous Brutalizer",1),1,all,might(presence)).
instruction(("Venomous Brutalizer",1),1,game,might(life)).

card("Venomous Changeling").
legal("Venomous Changeling").
printed_size("Venomous Changeling",1,3).
mana_value("Venomous Changeling",3).
cost_symbol("Venomous Changeling",1,b).
identity("Venomous Changeling",b).
printed("Venomous Changeling",type(creature)).
printed("Venomous Changeling",subtype(creature,"Shapeshifter")).
printed("Venomous Changeling",color(b)).
printed("Venomous Changeling",keyword("changeling")).
printed("Venomous Changeling",every(creature)).
printed("Venomous Changeling",keyword("deathtouch")).

card("Venomous Dragonfly").
legal("Venomous Dragonfly").
printed_size("Venomous Dragonfly",1,1).
mana_value("Venomous Dragonfly",4).
cost_symbol("Venomous Dragonfly",1,g).
identity("Venomous Dragonfly",g).
printed("Venomous Dragonfly",type(creature)).
printed("Venomous Dragonfly",subtype(creature,"Insect")).
printed("Venomous Dragonfly",color(g)).
printed("Venomous Dragonfly",keyword("flying")).
printed("Venomous Dragonfly",ability(("Venomous Dragonfly",1))).
ability(("Venomous Dragonfly",1),triggered).

card("Venomous Fangs").
legal("Venomous Fangs").
mana_value("Venomous Fangs",3).
cost_symbol("Venomous Fangs",1,g).
identity("Venomous Fangs",g).
printed("Venomous Fangs",type(enchantment)).
printed("Venomous Fangs",subtype(enchantment,"Aura")).
printed("Venomous Fangs",color(g)).
printed("Venomous Fangs",keyword("enchant")).
printed("Venomous Fangs",ability(("Venomous Fangs",1))).
ability(("Venomous Fangs",1),static).
enchants(("Venomous Fangs",1)).
target(("Venomous Fangs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Venomous Fangs",ability(("Venomous Fangs",2))).
ability(("Venomous Fangs",2),triggered).
may_trigger(("Venomous Fangs",2),damage).
instruction(("Venomous Fangs",2),1,all,might(presence)).
instruction(("Venomous Fangs",2),1,game,might(cards)).

card("Venomous Hierophant").
legal("Venomous Hierophant").
printed_size("Venomous Hierophant",3,3).
mana_value("Venomous Hierophant",4).
cost_symbol("Venomous Hierophant",1,b).
identity("Venomous Hierophant",b).
printed("Venomous Hierophant",type(creature)).
printed("Venomous Hierophant",subtype(creature,"Gorgon")).
printed("Venomous Hierophant",subtype(creature,"Cleric")).
printed("Venomous Hierophant",color(b)).
printed("Venomous Hierophant",keyword("deathtouch")).
printed("Venomous Hierophant",ability(("Venomous Hierophant",1))).
ability(("Venomous Hierophant",1),triggered).
triggers(("Venomous Hierophant",1),enters(filter(self,anything))).
instruction(("Venomous Hierophant",1),1,game,might(cards)).

card("Venomous Vines").
legal("Venomous Vines").
mana_value("Venomous Vines",4).
cost_symbol("Venomous Vines",1,g).
cost_symbol("Venomous Vines",2,g).
identity("Venomous Vines",g).
printed("Venomous Vines",type(sorcery)).
printed("Venomous Vines",color(g)).
printed("Venomous Vines",ability(("Venomous Vines",1))).
ability(("Venomous Vines",1),spell).
targeted(("Venomous Vines",1)).
target(("Venomous Vines",1),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Venomous Vines",1),1,slot(1),move(destroy)).

card("Venomous Words").
mana_value("Venomous Words",1).
cost_symbol("Venomous Words",1,b).
identity("Venomous Words",b).
printed("Venomous Words",type(sorcery)).
printed("Venomous Words",color(b)).
unreadable("Venomous Words").
printed("Venomous Words",ability(("Venomous Words",1))).
ability(("Venomous Words",1),static).
unmodelled(("Venomous Words",1),mana,filter(self,anything)).
unmodelled(("Venomous Words",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Venomous Words",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Venomous Words",1)).
face_of("Venomous Words","Scathing Shadelock // Venomous Words",2).

card("Venom's Hunger").
legal("Venom's Hunger").
mana_value("Venom's Hunger",5).
cost_symbol("Venom's Hunger",1,b).
identity("Venom's Hunger",b).
printed("Venom's Hunger",type(sorcery)).
printed("Venom's Hunger",color(b)).
printed("Venom's Hunger",ability(("Venom's Hunger",1))).
ability(("Venom's Hunger",1),spell).
targeted(("Venom's Hunger",1)).
target(("Venom's Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Venom's Hunger",1),1,slot(1),move(destroy)).
instruction(("Venom's Hunger",1),2,players(you),gain_life(2)).

card("Venomsac Lagac").
legal("Venomsac Lagac").
printed_size("Venomsac Lagac",2,1).
mana_value("Venomsac Lagac",2).
cost_symbol("Venomsac Lagac",1,g).
identity("Venomsac Lagac",g).
printed("Venomsac Lagac",type(creature)).
printed("Venomsac Lagac",subtype(creature,"Lizard")).
printed("Venomsac Lagac",subtype(creature,"Mount")).
printed("Venomsac Lagac",color(g)).
printed("Venomsac Lagac",keyword("deathtouch")).
printed("Venomsac Lagac",keyword("saddle")).
printed("Venomsac Lagac",ability(("Venomsac Lagac",1))).
ability(("Venomsac Lagac",1),triggered).
lasting(("Venomsac Lagac",1)).
continuous(("Venomsac Lagac",1),1,filter(target,anything),always).
change(("Venomsac Lagac",1),1,boost(0,3)).
printed("Venomsac Lagac",ability(("Venomsac Lagac",2))).
ability(("Venomsac Lagac",2),activated).
cost(("Venomsac Lagac",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Venomsac Lagac",2),1,self,might(brief(traits))).
instruction(("Venomsac Lagac",2),1,self,might(brief(size))).
instruction(("Venomsac Lagac",2),1,self,might(presence)).
instruction(("Venomsac Lagac",2),1,self,might(counters)).

card("Venomspout Brackus").
legal("Venomspout Brackus").
printed_size("Venomspout Brackus",5,5).
mana_value("Venomspout Brackus",7).
cost_symbol("Venomspout Brackus",1,g).
identity("Venomspout Brackus",g).
printed("Venomspout Brackus",type(creature)).
printed("Venomspout Brackus",subtype(creature,"Beast")).
printed("Venomspout Brackus",color(g)).
printed("Venomspout Brackus",keyword("morph")).
printed("Venomspout Brackus",ability(("Venomspout Brackus",1))).
ability(("Venomspout Brackus",1),activated).
tap_cost(("Venomspout Brackus",1)).
targeted(("Venomspout Brackus",1)).
target(("Venomspout Brackus",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),keyword("flying"))))).
instruction(("Venomspout Brackus",1),1,slot(1),damage(5)).

card("Venomthrope").
legal("Venomthrope").
printed_size("Venomthrope",2,2).
mana_value("Venomthrope",3).
cost_symbol("Venomthrope",1,g).
cost_symbol("Venomthrope",2,u).
identity("Venomthrope",u).
identity("Venomthrope",g).
printed("Venomthrope",type(creature)).
printed("Venomthrope",subtype(creature,"Tyranid")).
printed("Venomthrope",color(u)).
printed("Venomthrope",color(g)).
printed("Venomthrope",keyword("flying")).
printed("Venomthrope",keyword("deathtouch")).
printed("Venomthrope",keyword("hexproof")).

card("Venser, Corpse Puppet").
legal("Venser, Corpse Puppet").
printed_size("Venser, Corpse Puppet",1,3).
mana_value("Venser, Corpse Puppet",2).
cost_symbol("Venser, Corpse Puppet",1,u).
cost_symbol("Venser, Corpse Puppet",2,b).
identity("Venser, Corpse Puppet",u).
identity("Venser, Corpse Puppet",b).
printed("Venser, Corpse Puppet",supertype(legendary)).
printed("Venser, Corpse Puppet",type(creature)).
printed("Venser, Corpse Puppet",subtype(creature,"Phyrexian")).
printed("Venser, Corpse Puppet",subtype(creature,"Zombie")).
printed("Venser, Corpse Puppet",subtype(creature,"Wizard")).
printed("Venser, Corpse Puppet",color(u)).
printed("Venser, Corpse Puppet",color(b)).
printed("Venser, Corpse Puppet",keyword("lifelink")).
printed("Venser, Corpse Puppet",keyword("toxic")).
printed("Venser, Corpse Puppet",ability(("Venser, Corpse Puppet",1))).
ability(("Venser, Corpse Puppet",1),triggered).
lasting(("Venser, Corpse Puppet",1)).
continuous(("Venser, Corpse Puppet",1),1,filter(target,anything),always).
change(("Venser, Corpse Puppet",1),1,add(keyword("flying"))).
change(("Venser, Corpse Puppet",1),1,add(keyword("lifelink"))).
may_trigger(("Venser, Corpse Puppet",1),counters).
mode_target(("Venser, Corpse Puppet",1),1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
target(("Venser, Corpse Puppet",1),1,0,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
target_limit(("Venser, Corpse Puppet",1),1,modal).
instruction(("Venser, Corpse Puppet",1),1,future,might(anything)).

card("Venser, Shaper Savant").
legal("Venser, Shaper Savant").
printed_size("Venser, Shaper Savant",2,2).
mana_value("Venser, Shaper Savant",4).
cost_symbol("Venser, Shaper Savant",1,u).
cost_symbol("Venser, Shaper Savant",2,u).
identity("Venser, Shaper Savant",u).
printed("Venser, Shaper Savant",supertype(legendary)).
printed("Venser, Shaper Savant",type(creature)).
printed("Venser, Shaper Savant",subtype(creature,"Human")).
printed("Venser, Shaper Savant",subtype(creature,"Wizard")).
printed("Venser, Shaper Savant",color(u)).
printed("Venser, Shaper Savant",keyword("flash")).
printed("Venser, Shaper Savant",ability(("Venser, Shaper Savant",1))).
ability(("Venser, Shaper Savant",1),triggered).
targeted(("Venser, Shaper Savant",1)).
triggers(("Venser, Shaper Savant",1),enters(filter(self,anything))).
target(("Venser, Shaper Savant",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Venser, Shaper Savant",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Venser, Shaper Savant",1),1,slot(1),move(bounce)).

card("Venser, the Sojourner").
legal("Venser, the Sojourner").
mana_value("Venser, the Sojourner",5).
cost_symbol("Venser, the Sojourner",1,w).
cost_symbol("Venser, the Sojourner",2,u).
identity("Venser, the Sojourner",w).
identity("Venser, the Sojourner",u).
printed("Venser, the Sojourner",supertype(legendary)).
printed("Venser, the Sojourner",type(planeswalker)).
printed("Venser, the Sojourner",subtype(planeswalker,"Venser")).
printed("Venser, the Sojourner",color(w)).
printed("Venser, the Sojourner",color(u)).
printed("Venser, the Sojourner",ability(("Venser, the Sojourner",1))).
ability(("Venser, the Sojourner",1),loyalty).
targeted(("Venser, the Sojourner",1)).
cost(("Venser, the Sojourner",1),put("loyalty",2)).
target(("Venser, the Sojourner",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),anything))).
instruction(("Venser, the Sojourner",1),1,slot(1),move(exile)).
instruction(("Venser, the Sojourner",1),2,future,might(anything)).
printed("Venser, the Sojourner",ability(("Venser, the Sojourner",2))).
ability(("Venser, the Sojourner",2),loyalty).
cost(("Venser, the Sojourner",2),remove("loyalty",1)).
printed("Venser, the Sojourner",ability(("Venser, the Sojourner",3))).
ability(("Venser, the Sojourner",3),loyalty).
cost(("Venser, the Sojourner",3),remove("loyalty",8)).
instruction(("Venser, the Sojourner",3),1,future,might(anything)).
starts_with("Venser, the Sojourner","loyalty",3).

card("Venser, the Sojourner Emblem").
token_card("Venser, the Sojourner Emblem").
printed("Venser, the Sojourner Emblem",ability(("Venser, the Sojourner Emblem",1))).
ability(("Venser, the Sojourner Emblem",1),triggered).

card("Venser's Diffusion").
legal("Venser's Diffusion").
mana_value("Venser's Diffusion",3).
cost_symbol("Venser's Diffusion",1,u).
identity("Venser's Diffusion",u).
printed("Venser's Diffusion",type(instant)).
printed("Venser's Diffusion",color(u)).
printed("Venser's Diffusion",ability(("Venser's Diffusion",1))).
ability(("Venser's Diffusion",1),spell).
targeted(("Venser's Diffusion",1)).
target(("Venser's Diffusion",1),1,1,1,roughly(card(unknown))).
instruction(("Venser's Diffusion",1),1,slot(1),move(bounce)).

card("Venser's Journal").
legal("Venser's Journal").
mana_value("Venser's Journal",5).
printed("Venser's Journal",type(artifact)).
printed("Venser's Journal",subtype(artifact,"Book")).
printed("Venser's Journal",ability(("Venser's Journal",1))).
ability(("Venser's Journal",1),static).
printed("Venser's Journal",ability(("Venser's Journal",2))).
ability(("Venser's Journal",2),triggered).
may_trigger(("Venser's Journal",2),turn_begins(you)).
instruction(("Venser's Journal",2),1,game,might(life)).

card("Venser's Sliver").
legal("Venser's Sliver").
printed_size("Venser's Sliver",3,3).
mana_value("Venser's Sliver",5).
printed("Venser's Sliver",type(artifact)).
printed("Venser's Sliver",type(creature)).
printed("Venser's Sliver",subtype(creature,"Sliver")).

card("Vent Sentinel").
legal("Vent Sentinel").
printed_size("Vent Sentinel",2,4).
mana_value("Vent Sentinel",4).
cost_symbol("Vent Sentinel",1,r).
identity("Vent Sentinel",r).
printed("Vent Sentinel",type(creature)).
printed("Vent Sentinel",subtype(creature,"Elemental")).
printed("Vent Sentinel",color(r)).
printed("Vent Sentinel",keyword("defender")).
printed("Vent Sentinel",ability(("Vent Sentinel",1))).
ability(("Vent Sentinel",1),activated).
tap_cost(("Vent Sentinel",1)).
targeted(("Vent Sentinel",1)).
target(("Vent Sentinel",1),1,1,1,player(everyone)).
target(("Vent Sentinel",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Vent Sentinel",1),1,slot(1),might(damage)).
instruction(("Vent Sentinel",1),1,game,might(life)).

card("Ventifact Bottle").
legal("Ventifact Bottle").
mana_value("Ventifact Bottle",3).
printed("Ventifact Bottle",type(artifact)).
printed("Ventifact Bottle",ability(("Ventifact Bottle",1))).
ability(("Ventifact Bottle",1),activated).
tap_cost(("Ventifact Bottle",1)).
cost(("Ventifact Bottle",1),x).
instruction(("Ventifact Bottle",1),1,self,put("charge",x)).
printed("Ventifact Bottle",ability(("Ventifact Bottle",2))).
ability(("Ventifact Bottle",2),triggered).
adds(("Ventifact Bottle",2),if(at_least(total(counters("charge"),filter(self,anything)),1),mana(c,total(counters("charge"),filter(self,anything))),nothing)).
may_trigger(("Ventifact Bottle",2),turn_begins(you)).
triggers_if(("Ventifact Bottle",2),unknown).
instruction(("Ventifact Bottle",2),1,self,might(tapped)).
instruction(("Ventifact Bottle",2),1,self,might(counters)).
instruction(("Ventifact Bottle",2),1,self,might(presence)).
instruction(("Ventifact Bottle",2),1,game,might(mana)).

card("Venture Deeper").
legal("Venture Deeper").
mana_value("Venture Deeper",1).
cost_symbol("Venture Deeper",1,u).
identity("Venture Deeper",u).
printed("Venture Deeper",type(sorcery)).
printed("Venture Deeper",subtype(instant,"Adventure")).
printed("Venture Deeper",color(u)).
printed("Venture Deeper",ability(("Venture Deeper",1))).
ability(("Venture Deeper",1),spell).
targeted(("Venture Deeper",1)).
target(("Venture Deeper",1),1,1,1,player(everyone)).
instruction(("Venture Deeper",1),1,game,might(cards)).
face_of("Venture Deeper","Merfolk Secretkeeper // Venture Deeper",2).

card("Venture Forth").
legal("Venture Forth").
mana_value("Venture Forth",4).
cost_symbol("Venture Forth",1,g).
identity("Venture Forth",g).
printed("Venture Forth",type(sorcery)).
printed("Venture Forth",color(g)).
printed("Venture Forth",keyword("suspend")).
printed("Venture Forth",ability(("Venture Forth",1))).
ability(("Venture Forth",1),spell).
instruction(("Venture Forth",1),1,future,might(anything)).

card("Venus, Torn Between Worlds").
printed_size("Venus, Torn Between Worlds",5,5).
mana_value("Venus, Torn Between Worlds",5).
cost_symbol("Venus, Torn Between Worlds",1,g).
identity("Venus, Torn Between Worlds",u).
identity("Venus, Torn Between Worlds",g).
printed("Venus, Torn Between Worlds",supertype(legendary)).
printed("Venus, Torn Between Worlds",type(creature)).
printed("Venus, Torn Between Worlds",subtype(creature,"Mutant")).
printed("Venus, Torn Between Worlds",subtype(creature,"Frog")).
printed("Venus, Torn Between Worlds",subtype(creature,"Turtle")).
printed("Venus, Torn Between Worlds",color(g)).
printed("Venus, Torn Between Worlds",ability(("Venus, Torn Between Worlds",1))).
ability(("Venus, Torn Between Worlds",1),triggered).
may_trigger(("Venus, Torn Between Worlds",1),damage).
instruction(("Venus, Torn Between Worlds",1),1,all,might(counters)).
printed("Venus, Torn Between Worlds",ability(("Venus, Torn Between Worlds",2))).
ability(("Venus, Torn Between Worlds",2),triggered).

card("Verazol, the Split Current").
legal("Verazol, the Split Current").
printed_size("Verazol, the Split Current",0,0).
mana_value("Verazol, the Split Current",2).
cost_symbol("Verazol, the Split Current",1,g).
cost_symbol("Verazol, the Split Current",2,u).
identity("Verazol, the Split Current",u).
identity("Verazol, the Split Current",g).
printed("Verazol, the Split Current",supertype(legendary)).
printed("Verazol, the Split Current",type(creature)).
printed("Verazol, the Split Current",subtype(creature,"Serpent")).
printed("Verazol, the Split Current",color(u)).
printed("Verazol, the Split Current",color(g)).
printed("Verazol, the Split Current",ability(("Verazol, the Split Current",1))).
ability(("Verazol, the Split Current",1),static).
on_entering(("Verazol, the Split Current",1)).
instruction(("Verazol, the Split Current",1),1,self,might(counters)).
printed("Verazol, the Split Current",ability(("Verazol, the Split Current",2))).
ability(("Verazol, the Split Current",2),triggered).
may_trigger(("Verazol, the Split Current",2),cast(you,filter(self,anything))).
instruction(("Verazol, the Split Current",2),1,future,might(anything)).
x_symbols("Verazol, the Split Current",1).
frail("Verazol, the Split Current").

card("Verdant Automaton").
legal("Verdant Automaton").
printed_size("Verdant Automaton",1,2).
mana_value("Verdant Automaton",2).
identity("Verdant Automaton",g).
printed("Verdant Automaton",type(artifact)).
printed("Verdant Automaton",type(creature)).
printed("Verdant Automaton",subtype(creature,"Construct")).
printed("Verdant Automaton",ability(("Verdant Automaton",1))).
ability(("Verdant Automaton",1),activated).
instruction(("Verdant Automaton",1),1,self,put("+1/+1",1)).

card("Verdant Catacombs").
legal("Verdant Catacombs").
printed("Verdant Catacombs",type(land)).
printed("Verdant Catacombs",ability(("Verdant Catacombs",1))).
ability(("Verdant Catacombs",1),activated).
tap_cost(("Verdant Catacombs",1)).
cost(("Verdant Catacombs",1),pay("life",1)).
cost(("Verdant Catacombs",1),give(sacrifice,1,filter(self,anything))).
instruction(("Verdant Catacombs",1),1,game,might(newcomers)).
instruction(("Verdant Catacombs",1),1,game,might(cards)).
instruction(("Verdant Catacombs",1),1,game,might(life)).

card("Verdant Command").
legal("Verdant Command").
mana_value("Verdant Command",2).
cost_symbol("Verdant Command",1,g).
identity("Verdant Command",g).
printed("Verdant Command",type(instant)).
printed("Verdant Command",color(g)).
printed("Verdant Command",ability(("Verdant Command",1))).
ability(("Verdant Command",1),spell).
targeted(("Verdant Command",1)).
mode_target(("Verdant Command",1),1,player(everyone)).
mode_target(("Verdant Command",1),2,unknown).
mode_target(("Verdant Command",1),3,card(filter(graveyard(everyone),anything))).
mode_target(("Verdant Command",1),4,player(everyone)).
target(("Verdant Command",1),1,2,2,player(everyone)).
target(("Verdant Command",1),1,2,2,unknown).
target(("Verdant Command",1),1,2,2,card(filter(graveyard(everyone),anything))).
target_limit(("Verdant Command",1),1,modal).
instruction(("Verdant Command",1),1,game,might(newcomers)).
instruction(("Verdant Command",1),1,slot(1),might(stack)).
instruction(("Verdant Command",1),1,slot(1),might(presence)).
instruction(("Verdant Command",1),1,game,might(cards)).
instruction(("Verdant Command",1),1,game,might(life)).

card("Verdant Confluence").
legal("Verdant Confluence").
mana_value("Verdant Confluence",6).
cost_symbol("Verdant Confluence",1,g).
cost_symbol("Verdant Confluence",2,g).
identity("Verdant Confluence",g).
printed("Verdant Confluence",type(sorcery)).
printed("Verdant Confluence",color(g)).
printed("Verdant Confluence",ability(("Verdant Confluence",1))).
ability(("Verdant Confluence",1),spell).
targeted(("Verdant Confluence",1)).
target(("Verdant Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Verdant Confluence",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Verdant Confluence",1),1,uncounted).
instruction(("Verdant Confluence",1),1,slot(1),might(counters)).
instruction(("Verdant Confluence",1),1,slot(1),might(presence)).
instruction(("Verdant Confluence",1),1,game,might(cards)).
instruction(("Verdant Confluence",1),1,game,might(newcomers)).

card("Verdant Crescendo").
legal("Verdant Crescendo").
mana_value("Verdant Crescendo",4).
cost_symbol("Verdant Crescendo",1,g).
identity("Verdant Crescendo",g).
printed("Verdant Crescendo",type(sorcery)).
printed("Verdant Crescendo",color(g)).
printed("Verdant Crescendo",ability(("Verdant Crescendo",1))).
ability(("Verdant Crescendo",1),spell).
instruction(("Verdant Crescendo",1),1,future,might(anything)).

card("Verdant Dread").
mana_value("Verdant Dread",2).
cost_symbol("Verdant Dread",1,g).
identity("Verdant Dread",g).
printed("Verdant Dread",type(enchantment)).
printed("Verdant Dread",color(g)).
printed("Verdant Dread",ability(("Verdant Dread",1))).
ability(("Verdant Dread",1),triggered).
may_trigger(("Verdant Dread",1),enters(filter(battlefield(everyone),anything))).
instruction(("Verdant Dread",1),1,game,might(newcomers)).
instruction(("Verdant Dread",1),1,game,might(cards)).
printed("Verdant Dread",ability(("Verdant Dread",2))).
ability(("Verdant Dread",2),activated).
instruction(("Verdant Dread",2),1,future,might(anything)).

card("Verdant Eidolon").
legal("Verdant Eidolon").
printed_size("Verdant Eidolon",2,2).
mana_value("Verdant Eidolon",4).
cost_symbol("Verdant Eidolon",1,g).
identity("Verdant Eidolon",g).
printed("Verdant Eidolon",type(creature)).
printed("Verdant Eidolon",subtype(creature,"Spirit")).
printed("Verdant Eidolon",color(g)).
printed("Verdant Eidolon",ability(("Verdant Eidolon",1))).
ability(("Verdant Eidolon",1),activated).
adds(("Verdant Eidolon",1),mana(any_color,3)).
sacrifices_source(("Verdant Eidolon",1)).
cost(("Verdant Eidolon",1),give(sacrifice,1,filter(self,anything))).
instruction(("Verdant Eidolon",1),1,game,might(mana)).
printed("Verdant Eidolon",ability(("Verdant Eidolon",2))).
ability(("Verdant Eidolon",2),triggered).
triggers(("Verdant Eidolon",2),cast(you,filter(self,at_least(color_count,2)))).
works_elsewhere(("Verdant Eidolon",2)).
instruction(("Verdant Eidolon",2),1,self,might(presence)).
instruction(("Verdant Eidolon",2),1,game,might(cards)).

card("Verdant Embrace").
legal("Verdant Embrace").
mana_value("Verdant Embrace",5).
cost_symbol("Verdant Embrace",1,g).
cost_symbol("Verdant Embrace",2,g).
identity("Verdant Embrace",g).
printed("Verdant Embrace",type(enchantment)).
printed("Verdant Embrace",subtype(enchantment,"Aura")).
printed("Verdant Embrace",color(g)).
printed("Verdant Embrace",keyword("enchant")).
printed("Verdant Embrace",ability(("Verdant Embrace",1))).
ability(("Verdant Embrace",1),static).
enchants(("Verdant Embrace",1)).
target(("Verdant Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Verdant Embrace",ability(("Verdant Embrace",2))).
ability(("Verdant Embrace",2),static).
ability(("Verdant Embrace",3),triggered).
may_trigger(("Verdant Embrace",3),turn_begins(everyone)).
instruction(("Verdant Embrace",3),1,game,might(newcomers)).
continuous(("Verdant Embrace",2),1,filter(attached,anything),always).
change(("Verdant Embrace",2),1,boost(3,3)).
change(("Verdant Embrace",2),1,add(ability(("Verdant Embrace",3)))).

card("Verdant Field").
legal("Verdant Field").
mana_value("Verdant Field",3).
cost_symbol("Verdant Field",1,g).
identity("Verdant Field",g).
printed("Verdant Field",type(enchantment)).
printed("Verdant Field",subtype(enchantment,"Aura")).
printed("Verdant Field",color(g)).
printed("Verdant Field",keyword("enchant")).
printed("Verdant Field",ability(("Verdant Field",1))).
ability(("Verdant Field",1),static).
enchants(("Verdant Field",1)).
target(("Verdant Field",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Verdant Field",ability(("Verdant Field",2))).
ability(("Verdant Field",2),static).
ability(("Verdant Field",3),activated).
tap_cost(("Verdant Field",3)).
targeted(("Verdant Field",3)).
lasting(("Verdant Field",3)).
continuous(("Verdant Field",3),1,filter(target,anything),always).
change(("Verdant Field",3),1,boost(1,1)).
target(("Verdant Field",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Verdant Field",3),1,slot(1),boost(1,1)).
continuous(("Verdant Field",2),1,filter(attached,anything),always).
change(("Verdant Field",2),1,add(ability(("Verdant Field",3)))).

card("Verdant Force").
legal("Verdant Force").
printed_size("Verdant Force",7,7).
mana_value("Verdant Force",8).
cost_symbol("Verdant Force",1,g).
cost_symbol("Verdant Force",2,g).
cost_symbol("Verdant Force",3,g).
identity("Verdant Force",g).
printed("Verdant Force",type(creature)).
printed("Verdant Force",subtype(creature,"Elemental")).
printed("Verdant Force",color(g)).
printed("Verdant Force",ability(("Verdant Force",1))).
ability(("Verdant Force",1),triggered).
may_trigger(("Verdant Force",1),turn_begins(everyone)).
instruction(("Verdant Force",1),1,game,might(newcomers)).

card("Verdant Haven").
legal("Verdant Haven").
mana_value("Verdant Haven",3).
cost_symbol("Verdant Haven",1,g).
identity("Verdant Haven",g).
printed("Verdant Haven",type(enchantment)).
printed("Verdant Haven",subtype(enchantment,"Aura")).
printed("Verdant Haven",color(g)).
printed("Verdant Haven",keyword("enchant")).
printed("Verdant Haven",ability(("Verdant Haven",1))).
ability(("Verdant Haven",1),static).
enchants(("Verdant Haven",1)).
target(("Verdant Haven",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Verdant Haven",ability(("Verdant Haven",2))).
ability(("Verdant Haven",2),triggered).
triggers(("Verdant Haven",2),enters(filter(self,anything))).
instruction(("Verdant Haven",2),1,players(you),gain_life(2)).
printed("Verdant Haven",ability(("Verdant Haven",3))).
ability(("Verdant Haven",3),triggered).
adds(("Verdant Haven",3),mana(any_color,1)).
tap_trigger(("Verdant Haven",3),filter(attached,anything),always,tapped).
may_trigger(("Verdant Haven",3),mana).
instruction(("Verdant Haven",3),1,game,might(mana)).
receiver(("Verdant Haven",3),tapper).
unread_trigger(("Verdant Haven",3),filter(battlefield(everyone),anything),mana).

card("Verdant Mastery").
legal("Verdant Mastery").
mana_value("Verdant Mastery",6).
cost_symbol("Verdant Mastery",1,g).
identity("Verdant Mastery",g).
printed("Verdant Mastery",type(sorcery)).
printed("Verdant Mastery",color(g)).
printed("Verdant Mastery",ability(("Verdant Mastery",1))).
ability(("Verdant Mastery",1),spell).
instruction(("Verdant Mastery",1),1,future,might(anything)).

card("Verdant Outrider").
legal("Verdant Outrider").
printed_size("Verdant Outrider",4,2).
mana_value("Verdant Outrider",3).
cost_symbol("Verdant Outrider",1,g).
identity("Verdant Outrider",g).
printed("Verdant Outrider",type(creature)).
printed("Verdant Outrider",subtype(creature,"Human")).
printed("Verdant Outrider",subtype(creature,"Knight")).
printed("Verdant Outrider",color(g)).
printed("Verdant Outrider",ability(("Verdant Outrider",1))).
ability(("Verdant Outrider",1),activated).

card("Verdant Rebirth").
legal("Verdant Rebirth").
mana_value("Verdant Rebirth",2).
cost_symbol("Verdant Rebirth",1,g).
identity("Verdant Rebirth",g).
printed("Verdant Rebirth",type(instant)).
printed("Verdant Rebirth",color(g)).
printed("Verdant Rebirth",ability(("Verdant Rebirth",1))).
ability(("Verdant Rebirth",1),spell).
targeted(("Verdant Rebirth",1)).
lasting(("Verdant Rebirth",1)).
ability(("Verdant Rebirth",2),triggered).
triggers(("Verdant Rebirth",2),dies(filter(self,anything))).
instruction(("Verdant Rebirth",2),1,self,move(bounce)).
continuous(("Verdant Rebirth",1),1,filter(target,anything),always).
change(("Verdant Rebirth",1),1,add(ability(("Verdant Rebirth",2)))).
target(("Verdant Rebirth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Verdant Rebirth",1),1,slot(1),might(brief(traits))).
instruction(("Verdant Rebirth",1),2,game,draw).

card("Verdant Rejuvenation").
mana_value("Verdant Rejuvenation",8).
cost_symbol("Verdant Rejuvenation",1,g).
cost_symbol("Verdant Rejuvenation",2,g).
identity("Verdant Rejuvenation",g).
printed("Verdant Rejuvenation",type(sorcery)).
printed("Verdant Rejuvenation",color(g)).
printed("Verdant Rejuvenation",ability(("Verdant Rejuvenation",1))).
ability(("Verdant Rejuvenation",1),spell).
instruction(("Verdant Rejuvenation",1),1,future,might(anything)).

card("Verdant Succession").
legal("Verdant Succession").
mana_value("Verdant Succession",5).
cost_symbol("Verdant Succession",1,g).
identity("Verdant Succession",g).
printed("Verdant Succession",type(enchantment)).
printed("Verdant Succession",color(g)).
printed("Verdant Succession",ability(("Verdant Succession",1))).
ability(("Verdant Succession",1),triggered).
triggers(("Verdant Succession",1),dies(filter(except(battlefield(everyone),token),both(color(g),type(creature))))).
instruction(("Verdant Succession",1),1,future,might(anything)).

card("Verdant Sun's Avatar").
legal("Verdant Sun's Avatar").
printed_size("Verdant Sun's Avatar",5,5).
mana_value("Verdant Sun's Avatar",7).
cost_symbol("Verdant Sun's Avatar",1,g).
cost_symbol("Verdant Sun's Avatar",2,g).
identity("Verdant Sun's Avatar",g).
printed("Verdant Sun's Avatar",type(creature)).
printed("Verdant Sun's Avatar",subtype(creature,"Dinosaur")).
printed("Verdant Sun's Avatar",subtype(creature,"Avatar")).
printed("Verdant Sun's Avatar",color(g)).
printed("Verdant Sun's Avatar",ability(("Verdant Sun's Avatar",1))).
ability(("Verdant Sun's Avatar",1),triggered).
triggers(("Verdant Sun's Avatar",1),enters(filter(self,anything))).
triggers(("Verdant Sun's Avatar",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Verdant Sun's Avatar",1),1,game,might(life)).

card("Verdant Touch").
legal("Verdant Touch").
mana_value("Verdant Touch",2).
cost_symbol("Verdant Touch",1,g).
identity("Verdant Touch",g).
printed("Verdant Touch",type(sorcery)).
printed("Verdant Touch",color(g)).
printed("Verdant Touch",keyword("buyback")).
printed("Verdant Touch",ability(("Verdant Touch",1))).
ability(("Verdant Touch",1),spell).
targeted(("Verdant Touch",1)).
lasting(("Verdant Touch",1)).
continuous(("Verdant Touch",1),1,filter(target,anything),always).
change(("Verdant Touch",1),1,add(type(creature))).
change(("Verdant Touch",1),1,set_size(2,2)).
target(("Verdant Touch",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Verdant Touch",1),1,slot(1),begin(game)).
instruction(("Verdant Touch",1),1,slot(1),otherwise(traits)).
instruction(("Verdant Touch",1),1,slot(1),otherwise(size)).
instruction(("Verdant Touch",1),1,slot(1),otherwise(presence)).
instruction(("Verdant Touch",1),1,slot(1),otherwise(counters)).

card("Verdeloth the Ancient").
legal("Verdeloth the Ancient").
printed_size("Verdeloth the Ancient",4,7).
mana_value("Verdeloth the Ancient",6).
cost_symbol("Verdeloth the Ancient",1,g).
cost_symbol("Verdeloth the Ancient",2,g).
identity("Verdeloth the Ancient",g).
printed("Verdeloth the Ancient",supertype(legendary)).
printed("Verdeloth the Ancient",type(creature)).
printed("Verdeloth the Ancient",subtype(creature,"Treefolk")).
printed("Verdeloth the Ancient",color(g)).
printed("Verdeloth the Ancient",keyword("kicker")).
printed("Verdeloth the Ancient",ability(("Verdeloth the Ancient",1))).
ability(("Verdeloth the Ancient",1),static).
unmodelled(("Verdeloth the Ancient",1),size,filter(battlefield(everyone),both(subtype(creature,"Saproling"),type(creature)))).
unmodelled(("Verdeloth the Ancient",1),size,filter(except(battlefield(everyone),self),both(subtype(creature,"Treefolk"),type(creature)))).
printed("Verdeloth the Ancient",ability(("Verdeloth the Ancient",2))).
ability(("Verdeloth the Ancient",2),triggered).
triggers(("Verdeloth the Ancient",2),enters(filter(self,anything))).
triggers_if(("Verdeloth the Ancient",2),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Verdeloth the Ancient",2),1,game,might(newcomers)).
kicker_x("Verdeloth the Ancient").

card("Verdigris").
legal("Verdigris").
mana_value("Verdigris",3).
cost_symbol("Verdigris",1,g).
identity("Verdigris",g).
printed("Verdigris",type(instant)).
printed("Verdigris",color(g)).
printed("Verdigris",ability(("Verdigris",1))).
ability(("Verdigris",1),spell).
targeted(("Verdigris",1)).
target(("Verdigris",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Verdigris",1),1,slot(1),move(destroy)).

card("Verduran Emissary").
legal("Verduran Emissary").
printed_size("Verduran Emissary",2,3).
mana_value("Verduran Emissary",3).
cost_symbol("Verduran Emissary",1,g).
identity("Verduran Emissary",r).
identity("Verduran Emissary",g).
printed("Verduran Emissary",type(creature)).
printed("Verduran Emissary",subtype(creature,"Human")).
printed("Verduran Emissary",subtype(creature,"Wizard")).
printed("Verduran Emissary",color(g)).
printed("Verduran Emissary",keyword("kicker")).
printed("Verduran Emissary",ability(("Verduran Emissary",1))).
ability(("Verduran Emissary",1),triggered).
targeted(("Verduran Emissary",1)).
triggers(("Verduran Emissary",1),enters(filter(self,anything))).
triggers_if(("Verduran Emissary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Verduran Emissary",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Verduran Emissary",1),1,slot(1),move(destroy)).

card("Verduran Enchantress").
legal("Verduran Enchantress").
printed_size("Verduran Enchantress",0,2).
mana_value("Verduran Enchantress",3).
cost_symbol("Verduran Enchantress",1,g).
cost_symbol("Verduran Enchantress",2,g).
identity("Verduran Enchantress",g).
printed("Verduran Enchantress",type(creature)).
printed("Verduran Enchantress",subtype(creature,"Human")).
printed("Verduran Enchantress",subtype(creature,"Druid")).
printed("Verduran Enchantress",color(g)).
printed("Verduran Enchantress",ability(("Verduran Enchantress",1))).
ability(("Verduran Enchantress",1),triggered).
triggers(("Verduran Enchantress",1),cast(you,filter(self,type(enchantment)))).
instruction(("Verduran Enchantress",1),1,game,might(cards)).

card("Verdurous Gearhulk").
legal("Verdurous Gearhulk").
printed_size("Verdurous Gearhulk",4,4).
mana_value("Verdurous Gearhulk",5).
cost_symbol("Verdurous Gearhulk",1,g).
cost_symbol("Verdurous Gearhulk",2,g).
identity("Verdurous Gearhulk",g).
printed("Verdurous Gearhulk",type(artifact)).
printed("Verdurous Gearhulk",type(creature)).
printed("Verdurous Gearhulk",subtype(creature,"Construct")).
printed("Verdurous Gearhulk",color(g)).
printed("Verdurous Gearhulk",keyword("trample")).
printed("Verdurous Gearhulk",ability(("Verdurous Gearhulk",1))).
ability(("Verdurous Gearhulk",1),triggered).
targeted(("Verdurous Gearhulk",1)).
triggers(("Verdurous Gearhulk",1),enters(filter(self,anything))).
target(("Verdurous Gearhulk",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Verdurous Gearhulk",1),1,slot(1),might(counters)).

card("Verge Rangers").
legal("Verge Rangers").
printed_size("Verge Rangers",3,3).
mana_value("Verge Rangers",3).
cost_symbol("Verge Rangers",1,w).
identity("Verge Rangers",w).
printed("Verge Rangers",type(creature)).
printed("Verge Rangers",subtype(creature,"Human")).
printed("Verge Rangers",subtype(creature,"Scout")).
printed("Verge Rangers",subtype(creature,"Ranger")).
printed("Verge Rangers",color(w)).
printed("Verge Rangers",keyword("first strike")).
printed("Verge Rangers",ability(("Verge Rangers",1))).
ability(("Verge Rangers",1),static).
printed("Verge Rangers",ability(("Verge Rangers",2))).
ability(("Verge Rangers",2),static).

card("Verity Circle").
legal("Verity Circle").
mana_value("Verity Circle",3).
cost_symbol("Verity Circle",1,u).
identity("Verity Circle",u).
printed("Verity Circle",type(enchantment)).
printed("Verity Circle",color(u)).
printed("Verity Circle",ability(("Verity Circle",1))).
ability(("Verity Circle",1),triggered).
triggers(("Verity Circle",1),taps(filter(battlefield(opponents),type(creature)))).
triggers_if(("Verity Circle",1),unknown).
instruction(("Verity Circle",1),1,game,might(cards)).
other_trigger(("Verity Circle",1),filter(battlefield(opponents),type(creature)),always,becomes_tapped).
trigger_effect(("Verity Circle",1),1,other).
printed("Verity Circle",ability(("Verity Circle",2))).
ability(("Verity Circle",2),activated).
targeted(("Verity Circle",2)).
target(("Verity Circle",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Verity Circle",2),1,slot(1),tap).

card("Verix Bladewing").
legal("Verix Bladewing").
printed_size("Verix Bladewing",4,4).
mana_value("Verix Bladewing",4).
cost_symbol("Verix Bladewing",1,r).
cost_symbol("Verix Bladewing",2,r).
identity("Verix Bladewing",r).
printed("Verix Bladewing",supertype(legendary)).
printed("Verix Bladewing",type(creature)).
printed("Verix Bladewing",subtype(creature,"Dragon")).
printed("Verix Bladewing",color(r)).
printed("Verix Bladewing",keyword("kicker")).
printed("Verix Bladewing",keyword("flying")).
printed("Verix Bladewing",ability(("Verix Bladewing",1))).
ability(("Verix Bladewing",1),triggered).
triggers(("Verix Bladewing",1),enters(filter(self,anything))).
triggers_if(("Verix Bladewing",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Verix Bladewing",1),1,game,might(newcomers)).

card("Vermiculos").
legal("Vermiculos").
printed_size("Vermiculos",1,1).
mana_value("Vermiculos",5).
cost_symbol("Vermiculos",1,b).
identity("Vermiculos",b).
printed("Vermiculos",type(creature)).
printed("Vermiculos",subtype(creature,"Horror")).
printed("Vermiculos",color(b)).
printed("Vermiculos",ability(("Vermiculos",1))).
ability(("Vermiculos",1),triggered).
lasting(("Vermiculos",1)).
on_source(("Vermiculos",1)).
continuous(("Vermiculos",1),1,filter(target,anything),always).
change(("Vermiculos",1),1,boost(4,4)).
triggers(("Vermiculos",1),enters(filter(battlefield(everyone),type(artifact)))).
instruction(("Vermiculos",1),1,self,boost(4,4)).

card("Vermin Gorger").
legal("Vermin Gorger").
printed_size("Vermin Gorger",2,2).
mana_value("Vermin Gorger",2).
cost_symbol("Vermin Gorger",1,b).
identity("Vermin Gorger",b).
printed("Vermin Gorger",type(creature)).
printed("Vermin Gorger",subtype(creature,"Vampire")).
printed("Vermin Gorger",color(b)).
printed("Vermin Gorger",ability(("Vermin Gorger",1))).
ability(("Vermin Gorger",1),activated).
tap_cost(("Vermin Gorger",1)).
cost(("Vermin Gorger",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Vermin Gorger",1),1,players(opponents),lose_life(2)).
instruction(("Vermin Gorger",1),2,players(you),gain_life(2)).

card("Vernadi Shieldmate").
legal("Vernadi Shieldmate").
printed_size("Vernadi Shieldmate",2,2).
mana_value("Vernadi Shieldmate",2).
cost_symbol("Vernadi Shieldmate",1,g).
cost_symbol("Vernadi Shieldmate",1,w).
identity("Vernadi Shieldmate",w).
identity("Vernadi Shieldmate",g).
printed("Vernadi Shieldmate",type(creature)).
printed("Vernadi Shieldmate",subtype(creature,"Human")).
printed("Vernadi Shieldmate",subtype(creature,"Soldier")).
printed("Vernadi Shieldmate",color(w)).
printed("Vernadi Shieldmate",color(g)).
printed("Vernadi Shieldmate",keyword("vigilance")).

card("Vernal Bloom").
legal("Vernal Bloom").
mana_value("Vernal Bloom",4).
cost_symbol("Vernal Bloom",1,g).
identity("Vernal Bloom",g).
printed("Vernal Bloom",type(enchantment)).
printed("Vernal Bloom",color(g)).
printed("Vernal Bloom",ability(("Vernal Bloom",1))).
ability(("Vernal Bloom",1),triggered).
adds(("Vernal Bloom",1),mana(g,1)).
tap_trigger(("Vernal Bloom",1),filter(battlefield(everyone),subtype(land,"Forest")),always,tapped).
may_trigger(("Vernal Bloom",1),mana).
instruction(("Vernal Bloom",1),1,game,might(mana)).
receiver(("Vernal Bloom",1),tapper).
unread_trigger(("Vernal Bloom",1),filter(battlefield(everyone),anything),mana).

card("Vernal Equinox").
legal("Vernal Equinox").
mana_value("Vernal Equinox",4).
cost_symbol("Vernal Equinox",1,g).
identity("Vernal Equinox",g).
printed("Vernal Equinox",type(enchantment)).
printed("Vernal Equinox",color(g)).
printed("Vernal Equinox",ability(("Vernal Equinox",1))).
ability(("Vernal Equinox",1),static).

card("Vernal Fen").
legal("Vernal Fen").
identity("Vernal Fen",b).
identity("Vernal Fen",g).
printed("Vernal Fen",type(land)).
printed("Vernal Fen",subtype(land,"Swamp")).
printed("Vernal Fen",subtype(land,"Forest")).
printed("Vernal Fen",ability(("Vernal Fen",1))).
ability(("Vernal Fen",1),static).
on_entering(("Vernal Fen",1)).
instruction(("Vernal Fen",1),1,self,tap).
guard(("Vernal Fen",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Vernal Sovereign").
legal("Vernal Sovereign").
printed_size("Vernal Sovereign",4,4).
mana_value("Vernal Sovereign",6).
cost_symbol("Vernal Sovereign",1,g).
cost_symbol("Vernal Sovereign",2,w).
identity("Vernal Sovereign",w).
identity("Vernal Sovereign",g).
printed("Vernal Sovereign",type(creature)).
printed("Vernal Sovereign",subtype(creature,"Elemental")).
printed("Vernal Sovereign",subtype(creature,"Elk")).
printed("Vernal Sovereign",color(w)).
printed("Vernal Sovereign",color(g)).
printed("Vernal Sovereign",ability(("Vernal Sovereign",1))).
ability(("Vernal Sovereign",1),triggered).
triggers(("Vernal Sovereign",1),enters(filter(self,anything))).
instruction(("Vernal Sovereign",1),1,game,might(newcomers)).

card("Veronica, Dissident Scribe").
legal("Veronica, Dissident Scribe").
printed_size("Veronica, Dissident Scribe",3,3).
mana_value("Veronica, Dissident Scribe",3).
cost_symbol("Veronica, Dissident Scribe",1,r).
identity("Veronica, Dissident Scribe",r).
printed("Veronica, Dissident Scribe",supertype(legendary)).
printed("Veronica, Dissident Scribe",type(creature)).
printed("Veronica, Dissident Scribe",subtype(creature,"Human")).
printed("Veronica, Dissident Scribe",subtype(creature,"Artificer")).
printed("Veronica, Dissident Scribe",subtype(creature,"Rogue")).
printed("Veronica, Dissident Scribe",color(r)).
printed("Veronica, Dissident Scribe",keyword("menace")).
printed("Veronica, Dissident Scribe",ability(("Veronica, Dissident Scribe",1))).
ability(("Veronica, Dissident Scribe",1),triggered).
printed("Veronica, Dissident Scribe",ability(("Veronica, Dissident Scribe",2))).
ability(("Veronica, Dissident Scribe",2),triggered).
may_trigger(("Veronica, Dissident Scribe",2),cards).
instruction(("Veronica, Dissident Scribe",2),1,game,might(newcomers)).

card("Verrak, Warped Sengir").
legal("Verrak, Warped Sengir").
printed_size("Verrak, Warped Sengir",2,2).
mana_value("Verrak, Warped Sengir",3).
cost_symbol("Verrak, Warped Sengir",1,w).
cost_symbol("Verrak, Warped Sengir",2,b).
identity("Verrak, Warped Sengir",w).
identity("Verrak, Warped Sengir",b).
printed("Verrak, Warped Sengir",supertype(legendary)).
printed("Verrak, Warped Sengir",type(creature)).
printed("Verrak, Warped Sengir",subtype(creature,"Vampire")).
printed("Verrak, Warped Sengir",color(w)).
printed("Verrak, Warped Sengir",color(b)).
printed("Verrak, Warped Sengir",keyword("flying")).
printed("Verrak, Warped Sengir",keyword("deathtouch")).
printed("Verrak, Warped Sengir",keyword("lifelink")).
printed("Verrak, Warped Sengir",ability(("Verrak, Warped Sengir",1))).
ability(("Verrak, Warped Sengir",1),triggered).
may_trigger(("Verrak, Warped Sengir",1),mana).
may_trigger(("Verrak, Warped Sengir",1),activated).
triggers_if(("Verrak, Warped Sengir",1),unknown).
instruction(("Verrak, Warped Sengir",1),1,future,might(anything)).

card("Vertex Paladin").
legal("Vertex Paladin").
printed_size("Vertex Paladin",0,0).
mana_value("Vertex Paladin",4).
costless("Vertex Paladin").
identity("Vertex Paladin",w).
identity("Vertex Paladin",u).
printed("Vertex Paladin",type(creature)).
printed("Vertex Paladin",subtype(creature,"Angel")).
printed("Vertex Paladin",subtype(creature,"Knight")).
printed("Vertex Paladin",color(w)).
printed("Vertex Paladin",color(u)).
printed("Vertex Paladin",keyword("flying")).
printed("Vertex Paladin",ability(("Vertex Paladin",1))).
ability(("Vertex Paladin",1),static).
continuous(("Vertex Paladin",1),1,filter(self,anything),always).
change(("Vertex Paladin",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Vertex Paladin").
face_of("Vertex Paladin","Invasion of Xerex // Vertex Paladin",2).

card("Vertigo").
legal("Vertigo").
mana_value("Vertigo",1).
cost_symbol("Vertigo",1,r).
identity("Vertigo",r).
printed("Vertigo",type(instant)).
printed("Vertigo",color(r)).
printed("Vertigo",ability(("Vertigo",1))).
ability(("Vertigo",1),spell).
targeted(("Vertigo",1)).
lasting(("Vertigo",1)).
continuous(("Vertigo",1),1,filter(target,anything),always).
change(("Vertigo",1),1,remove(keyword("flying"))).
target(("Vertigo",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Vertigo",1),1,slot(1),damage(2)).
instruction(("Vertigo",1),2,slot(1),might(brief(traits))).

card("Vertigo Spawn").
legal("Vertigo Spawn").
printed_size("Vertigo Spawn",0,3).
mana_value("Vertigo Spawn",2).
cost_symbol("Vertigo Spawn",1,u).
identity("Vertigo Spawn",u).
printed("Vertigo Spawn",type(creature)).
printed("Vertigo Spawn",subtype(creature,"Illusion")).
printed("Vertigo Spawn",color(u)).
printed("Vertigo Spawn",keyword("defender")).
printed("Vertigo Spawn",ability(("Vertigo Spawn",1))).
ability(("Vertigo Spawn",1),triggered).

card("Very Cryptic Command").
mana_value("Very Cryptic Command",4).
cost_symbol("Very Cryptic Command",1,u).
cost_symbol("Very Cryptic Command",2,u).
cost_symbol("Very Cryptic Command",3,u).
identity("Very Cryptic Command",u).
printed("Very Cryptic Command",type(instant)).
printed("Very Cryptic Command",color(u)).
printed("Very Cryptic Command",ability(("Very Cryptic Command",1))).
ability(("Very Cryptic Command",1),spell).
targeted(("Very Cryptic Command",1)).
lasting(("Very Cryptic Command",1)).
continuous(("Very Cryptic Command",1),1,filter(target,anything),always).
change(("Very Cryptic Command",1),1,clear(abilities)).
change(("Very Cryptic Command",1),1,clear(colors)).
change(("Very Cryptic Command",1),1,clear(subtypes(creature))).
change(("Very Cryptic Command",1),1,add(color(u))).
change(("Very Cryptic Command",1),1,add(subtype(creature,"Frog"))).
change(("Very Cryptic Command",1),1,set_size(1,1)).
mode_target(("Very Cryptic Command",1),1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
mode_target(("Very Cryptic Command",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Very Cryptic Command",1),1,0,2,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
target(("Very Cryptic Command",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Very Cryptic Command",1),1,modal).
instruction(("Very Cryptic Command",1),1,future,might(anything)).

card("Very Cryptic Command (2)").
true_name("Very Cryptic Command (2)","Very Cryptic Command").
mana_value("Very Cryptic Command (2)",4).
cost_symbol("Very Cryptic Command (2)",1,u).
cost_symbol("Very Cryptic Command (2)",2,u).
cost_symbol("Very Cryptic Command (2)",3,u).
identity("Very Cryptic Command (2)",u).
printed("Very Cryptic Command (2)",type(instant)).
printed("Very Cryptic Command (2)",color(u)).
printed("Very Cryptic Command (2)",ability(("Very Cryptic Command (2)",1))).
ability(("Very Cryptic Command (2)",1),spell).
targeted(("Very Cryptic Command (2)",1)).
lasting(("Very Cryptic Command (2)",1)).
continuous(("Very Cryptic Command (2)",1),1,filter(target,anything),always).
change(("Very Cryptic Command (2)",1),1,switch_size).
mode_target(("Very Cryptic Command (2)",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Very Cryptic Command (2)",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Very Cryptic Command (2)",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Very Cryptic Command (2)",1),1,modal).
instruction(("Very Cryptic Command (2)",1),1,future,might(anything)).

card("Very Cryptic Command (3)").
true_name("Very Cryptic Command (3)","Very Cryptic Command").
mana_value("Very Cryptic Command (3)",4).
cost_symbol("Very Cryptic Command (3)",1,u).
cost_symbol("Very Cryptic Command (3)",2,u).
cost_symbol("Very Cryptic Command (3)",3,u).
identity("Very Cryptic Command (3)",u).
printed("Very Cryptic Command (3)",type(instant)).
printed("Very Cryptic Command (3)",color(u)).
printed("Very Cryptic Command (3)",ability(("Very Cryptic Command (3)",1))).
ability(("Very Cryptic Command (3)",1),spell).
targeted(("Very Cryptic Command (3)",1)).
mode_target(("Very Cryptic Command (3)",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Very Cryptic Command (3)",1),2,spell(everyone,filter(self,anything))).
mode_target(("Very Cryptic Command (3)",1),3,permanent(filter(except(battlefield(everyone),token),type(creature)))).
target(("Very Cryptic Command (3)",1),1,1,2,permanent(filter(battlefield(everyone),anything))).
target(("Very Cryptic Command (3)",1),1,1,2,roughly(spell(everyone,filter(self,anything)))).
target(("Very Cryptic Command (3)",1),1,1,2,permanent(filter(except(battlefield(everyone),token),type(creature)))).
target_limit(("Very Cryptic Command (3)",1),1,modal).
instruction(("Very Cryptic Command (3)",1),1,future,might(anything)).

card("Very Cryptic Command (4)").
true_name("Very Cryptic Command (4)","Very Cryptic Command").
mana_value("Very Cryptic Command (4)",4).
cost_symbol("Very Cryptic Command (4)",1,u).
cost_symbol("Very Cryptic Command (4)",2,u).
cost_symbol("Very Cryptic Command (4)",3,u).
identity("Very Cryptic Command (4)",u).
printed("Very Cryptic Command (4)",type(instant)).
printed("Very Cryptic Command (4)",color(u)).
printed("Very Cryptic Command (4)",ability(("Very Cryptic Command (4)",1))).
ability(("Very Cryptic Command (4)",1),spell).
targeted(("Very Cryptic Command (4)",1)).
mode_target(("Very Cryptic Command (4)",1),1,spell(everyone,filter(self,anything))).
mode_target(("Very Cryptic Command (4)",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Very Cryptic Command (4)",1),2,unknown).
target(("Very Cryptic Command (4)",1),1,0,2,spell(everyone,filter(self,anything))).
target(("Very Cryptic Command (4)",1),1,0,2,permanent(filter(battlefield(everyone),anything))).
target(("Very Cryptic Command (4)",1),1,0,2,unknown).
target_limit(("Very Cryptic Command (4)",1),1,modal).
instruction(("Very Cryptic Command (4)",1),1,game,might(newcomers)).
instruction(("Very Cryptic Command (4)",1),1,game,might(mana)).
instruction(("Very Cryptic Command (4)",1),1,all,might(presence)).
instruction(("Very Cryptic Command (4)",1),1,game,might(cards)).

card("Very Cryptic Command (5)").
true_name("Very Cryptic Command (5)","Very Cryptic Command").
mana_value("Very Cryptic Command (5)",4).
cost_symbol("Very Cryptic Command (5)",1,u).
cost_symbol("Very Cryptic Command (5)",2,u).
cost_symbol("Very Cryptic Command (5)",3,u).
identity("Very Cryptic Command (5)",u).
printed("Very Cryptic Command (5)",type(instant)).
printed("Very Cryptic Command (5)",color(u)).
printed("Very Cryptic Command (5)",ability(("Very Cryptic Command (5)",1))).
ability(("Very Cryptic Command (5)",1),spell).
targeted(("Very Cryptic Command (5)",1)).
mode_target(("Very Cryptic Command (5)",1),1,unknown).
mode_target(("Very Cryptic Command (5)",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Very Cryptic Command (5)",1),3,player(everyone)).
target(("Very Cryptic Command (5)",1),1,1,2,unknown).
target(("Very Cryptic Command (5)",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Very Cryptic Command (5)",1),1,1,2,player(everyone)).
target_limit(("Very Cryptic Command (5)",1),1,modal).
instruction(("Very Cryptic Command (5)",1),1,slot(1),might(stack)).
instruction(("Very Cryptic Command (5)",1),1,slot(1),might(presence)).
instruction(("Very Cryptic Command (5)",1),1,game,might(cards)).
instruction(("Very Cryptic Command (5)",1),1,all,might(tapped)).

card("Very Cryptic Command (6)").
true_name("Very Cryptic Command (6)","Very Cryptic Command").
mana_value("Very Cryptic Command (6)",4).
cost_symbol("Very Cryptic Command (6)",1,u).
cost_symbol("Very Cryptic Command (6)",2,u).
cost_symbol("Very Cryptic Command (6)",3,u).
identity("Very Cryptic Command (6)",u).
printed("Very Cryptic Command (6)",type(instant)).
printed("Very Cryptic Command (6)",color(u)).
printed("Very Cryptic Command (6)",ability(("Very Cryptic Command (6)",1))).
ability(("Very Cryptic Command (6)",1),spell).
targeted(("Very Cryptic Command (6)",1)).
target(("Very Cryptic Command (6)",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
target(("Very Cryptic Command (6)",1),1,0,many,unknown).
target(("Very Cryptic Command (6)",1),1,0,many,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
target_limit(("Very Cryptic Command (6)",1),1,uncounted).
instruction(("Very Cryptic Command (6)",1),1,slot(1),might(tapped)).
instruction(("Very Cryptic Command (6)",1),1,all,might(tapped)).
instruction(("Very Cryptic Command (6)",1),1,game,might(cards)).
instruction(("Very Cryptic Command (6)",1),1,slot(1),might(presence)).

card("Vesper Ghoul").
legal("Vesper Ghoul").
printed_size("Vesper Ghoul",1,1).
mana_value("Vesper Ghoul",3).
cost_symbol("Vesper Ghoul",1,b).
identity("Vesper Ghoul",b).
printed("Vesper Ghoul",type(creature)).
printed("Vesper Ghoul",subtype(creature,"Zombie")).
printed("Vesper Ghoul",subtype(creature,"Druid")).
printed("Vesper Ghoul",color(b)).
printed("Vesper Ghoul",ability(("Vesper Ghoul",1))).
ability(("Vesper Ghoul",1),activated).
tap_cost(("Vesper Ghoul",1)).
adds(("Vesper Ghoul",1),mana(any_color,1)).
cost(("Vesper Ghoul",1),pay("life",1)).
instruction(("Vesper Ghoul",1),1,game,might(mana)).

card("Vesperlark").
legal("Vesperlark").
printed_size("Vesperlark",2,1).
mana_value("Vesperlark",3).
cost_symbol("Vesperlark",1,w).
identity("Vesperlark",w).
printed("Vesperlark",type(creature)).
printed("Vesperlark",subtype(creature,"Elemental")).
printed("Vesperlark",color(w)).
printed("Vesperlark",keyword("flying")).
printed("Vesperlark",keyword("evoke")).
printed("Vesperlark",ability(("Vesperlark",1))).
ability(("Vesperlark",1),triggered).
targeted(("Vesperlark",1)).
triggers(("Vesperlark",1),leaves(filter(self,anything))).
target(("Vesperlark",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(power,2)))))).
instruction(("Vesperlark",1),1,future,might(anything)).

card("Vessel of Endless Rest").
legal("Vessel of Endless Rest").
mana_value("Vessel of Endless Rest",3).
printed("Vessel of Endless Rest",type(artifact)).
printed("Vessel of Endless Rest",ability(("Vessel of Endless Rest",1))).
ability(("Vessel of Endless Rest",1),triggered).
targeted(("Vessel of Endless Rest",1)).
triggers(("Vessel of Endless Rest",1),enters(filter(self,anything))).
target(("Vessel of Endless Rest",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Vessel of Endless Rest",1),1,slot(1),might(presence)).
instruction(("Vessel of Endless Rest",1),1,self,might(presence)).
instruction(("Vessel of Endless Rest",1),1,game,might(cards)).
printed("Vessel of Endless Rest",ability(("Vessel of Endless Rest",2))).
ability(("Vessel of Endless Rest",2),activated).
tap_cost(("Vessel of Endless Rest",2)).
adds(("Vessel of Endless Rest",2),mana(any_color,1)).
instruction(("Vessel of Endless Rest",2),1,game,might(mana)).

card("Vessel of Ephemera").
legal("Vessel of Ephemera").
mana_value("Vessel of Ephemera",2).
cost_symbol("Vessel of Ephemera",1,w).
identity("Vessel of Ephemera",w).
printed("Vessel of Ephemera",type(enchantment)).
printed("Vessel of Ephemera",color(w)).
printed("Vessel of Ephemera",ability(("Vessel of Ephemera",1))).
ability(("Vessel of Ephemera",1),activated).
cost(("Vessel of Ephemera",1),give(sacrifice,1,filter(self,anything))).
instruction(("Vessel of Ephemera",1),1,game,might(newcomers)).

card("Vessel of Malignity").
legal("Vessel of Malignity").
mana_value("Vessel of Malignity",2).
cost_symbol("Vessel of Malignity",1,b).
identity("Vessel of Malignity",b).
printed("Vessel of Malignity",type(enchantment)).
printed("Vessel of Malignity",color(b)).
printed("Vessel of Malignity",ability(("Vessel of Malignity",1))).
ability(("Vessel of Malignity",1),activated).
targeted(("Vessel of Malignity",1)).
cost(("Vessel of Malignity",1),give(sacrifice,1,filter(self,anything))).
target(("Vessel of Malignity",1),1,1,1,player(opponents)).
instruction(("Vessel of Malignity",1),1,slot(1),might(presence)).
instruction(("Vessel of Malignity",1),1,game,might(cards)).

card("Vessel of Nascency").
legal("Vessel of Nascency").
mana_value("Vessel of Nascency",1).
cost_symbol("Vessel of Nascency",1,g).
identity("Vessel of Nascency",g).
printed("Vessel of Nascency",type(enchantment)).
printed("Vessel of Nascency",color(g)).
printed("Vessel of Nascency",ability(("Vessel of Nascency",1))).
ability(("Vessel of Nascency",1),activated).
cost(("Vessel of Nascency",1),give(sacrifice,1,filter(self,anything))).
instruction(("Vessel of Nascency",1),1,all,might(presence)).
instruction(("Vessel of Nascency",1),1,game,might(cards)).

card("Vessel of Paramnesia").
legal("Vessel of Paramnesia").
mana_value("Vessel of Paramnesia",2).
cost_symbol("Vessel of Paramnesia",1,u).
identity("Vessel of Paramnesia",u).
printed("Vessel of Paramnesia",type(enchantment)).
printed("Vessel of Paramnesia",color(u)).
printed("Vessel of Paramnesia",ability(("Vessel of Paramnesia",1))).
ability(("Vessel of Paramnesia",1),activated).
targeted(("Vessel of Paramnesia",1)).
cost(("Vessel of Paramnesia",1),give(sacrifice,1,filter(self,anything))).
target(("Vessel of Paramnesia",1),1,1,1,player(everyone)).
instruction(("Vessel of Paramnesia",1),1,game,might(cards)).
instruction(("Vessel of Paramnesia",1),2,game,draw).

card("Vessel of the All-Consuming").
legal("Vessel of the All-Consuming").
printed_size("Vessel of the All-Consuming",3,3).
mana_value("Vessel of the All-Consuming",3).
costless("Vessel of the All-Consuming").
identity("Vessel of the All-Consuming",b).
identity("Vessel of the All-Consuming",r).
printed("Vessel of the All-Consuming",type(enchantment)).
printed("Vessel of the All-Consuming",type(creature)).
printed("Vessel of the All-Consuming",subtype(creature,"Ogre")).
printed("Vessel of the All-Consuming",subtype(creature,"Shaman")).
printed("Vessel of the All-Consuming",color(b)).
printed("Vessel of the All-Consuming",color(r)).
printed("Vessel of the All-Consuming",keyword("trample")).
printed("Vessel of the All-Consuming",ability(("Vessel of the All-Consuming",1))).
ability(("Vessel of the All-Consuming",1),triggered).
may_trigger(("Vessel of the All-Consuming",1),damage).
instruction(("Vessel of the All-Consuming",1),1,all,might(counters)).
printed("Vessel of the All-Consuming",ability(("Vessel of the All-Consuming",2))).
ability(("Vessel of the All-Consuming",2),triggered).
may_trigger(("Vessel of the All-Consuming",2),damage).
triggers_if(("Vessel of the All-Consuming",2),unknown).
instruction(("Vessel of the All-Consuming",2),1,game,might(rules)).
face_of("Vessel of the All-Consuming","Hidetsugu Consumes All // Vessel of the All-Consuming",2).

card("Vessel of Volatility").
legal("Vessel of Volatility").
mana_value("Vessel of Volatility",2).
cost_symbol("Vessel of Volatility",1,r).
identity("Vessel of Volatility",r).
printed("Vessel of Volatility",type(enchantment)).
printed("Vessel of Volatility",color(r)).
printed("Vessel of Volatility",ability(("Vessel of Volatility",1))).
ability(("Vessel of Volatility",1),activated).
adds(("Vessel of Volatility",1),mana(r,4)).
sacrifices_source(("Vessel of Volatility",1)).
cost(("Vessel of Volatility",1),give(sacrifice,1,filter(self,anything))).
instruction(("Vessel of Volatility",1),1,game,might(mana)).

card("Vestige of Emrakul").
legal("Vestige of Emrakul").
printed_size("Vestige of Emrakul",3,4).
mana_value("Vestige of Emrakul",4).
cost_symbol("Vestige of Emrakul",1,r).
identity("Vestige of Emrakul",r).
printed("Vestige of Emrakul",type(creature)).
printed("Vestige of Emrakul",subtype(creature,"Eldrazi")).
printed("Vestige of Emrakul",subtype(creature,"Drone")).
printed("Vestige of Emrakul",keyword("devoid")).
printed("Vestige of Emrakul",keyword("trample")).

card("Vesuva").
legal("Vesuva").
printed("Vesuva",type(land)).
printed("Vesuva",ability(("Vesuva",1))).
ability(("Vesuva",1),static).
on_entering(("Vesuva",1)).
enters_as_copy(("Vesuva",1),filter(battlefield(everyone),type(land))).
instruction(("Vesuva",1),1,self,tap).

card("Vesuvan Doppelganger").
legal("Vesuvan Doppelganger").
printed_size("Vesuvan Doppelganger",0,0).
mana_value("Vesuvan Doppelganger",5).
cost_symbol("Vesuvan Doppelganger",1,u).
cost_symbol("Vesuvan Doppelganger",2,u).
identity("Vesuvan Doppelganger",u).
printed("Vesuvan Doppelganger",type(creature)).
printed("Vesuvan Doppelganger",subtype(creature,"Shapeshifter")).
printed("Vesuvan Doppelganger",color(u)).
printed("Vesuvan Doppelganger",ability(("Vesuvan Doppelganger",1))).
ability(("Vesuvan Doppelganger",1),static).
on_entering(("Vesuvan Doppelganger",1)).
enters_as_copy(("Vesuvan Doppelganger",1),filter(battlefield(everyone),type(creature))).
ability(("Vesuvan Doppelganger",2),triggered).
targeted(("Vesuvan Doppelganger",2)).
lasting(("Vesuvan Doppelganger",2)).
on_source(("Vesuvan Doppelganger",2)).
unmodelled(("Vesuvan Doppelganger",2),types,filter(target,anything)).
unmodelled(("Vesuvan Doppelganger",2),colors,filter(target,anything)).
unmodelled(("Vesuvan Doppelganger",2),abilities,filter(target,anything)).
unmodelled(("Vesuvan Doppelganger",2),size,filter(target,anything)).
unmodelled(("Vesuvan Doppelganger",2),name,filter(target,anything)).
may_trigger(("Vesuvan Doppelganger",2),turn_begins(you)).
target(("Vesuvan Doppelganger",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vesuvan Doppelganger",2),1,future,might(anything)).
copy_exception("Vesuvan Doppelganger",add(ability(("Vesuvan Doppelganger",2)))).
ability(("Vesuvan Doppelganger",3),static).
copy_exception("Vesuvan Doppelganger",add(ability(("Vesuvan Doppelganger",3)))).
unmodelled(("Vesuvan Doppelganger",3),colors,filter(self,anything)).
frail("Vesuvan Doppelganger").

card("Vesuvan Drifter").
legal("Vesuvan Drifter").
printed_size("Vesuvan Drifter",2,4).
mana_value("Vesuvan Drifter",3).
cost_symbol("Vesuvan Drifter",1,u).
identity("Vesuvan Drifter",u).
printed("Vesuvan Drifter",type(creature)).
printed("Vesuvan Drifter",subtype(creature,"Shapeshifter")).
printed("Vesuvan Drifter",color(u)).
printed("Vesuvan Drifter",keyword("flying")).
printed("Vesuvan Drifter",ability(("Vesuvan Drifter",1))).
ability(("Vesuvan Drifter",1),static).
printed("Vesuvan Drifter",ability(("Vesuvan Drifter",2))).
ability(("Vesuvan Drifter",2),triggered).
lasting(("Vesuvan Drifter",2)).
on_source(("Vesuvan Drifter",2)).
unmodelled(("Vesuvan Drifter",2),types,filter(target,anything)).
unmodelled(("Vesuvan Drifter",2),colors,filter(target,anything)).
unmodelled(("Vesuvan Drifter",2),abilities,filter(target,anything)).
unmodelled(("Vesuvan Drifter",2),size,filter(target,anything)).
unmodelled(("Vesuvan Drifter",2),name,filter(target,anything)).
may_trigger(("Vesuvan Drifter",2),turn_ends(everyone)).
instruction(("Vesuvan Drifter",2),1,future,might(anything)).
copy_exception("Vesuvan Drifter",add(keyword("flying"))).

card("Vesuvan Duplimancy").
legal("Vesuvan Duplimancy").
mana_value("Vesuvan Duplimancy",4).
cost_symbol("Vesuvan Duplimancy",1,u).
identity("Vesuvan Duplimancy",u).
printed("Vesuvan Duplimancy",type(enchantment)).
printed("Vesuvan Duplimancy",color(u)).
printed("Vesuvan Duplimancy",ability(("Vesuvan Duplimancy",1))).
ability(("Vesuvan Duplimancy",1),triggered).
may_trigger(("Vesuvan Duplimancy",1),cast(you,filter(self,anything))).
instruction(("Vesuvan Duplimancy",1),1,future,might(anything)).

card("Vesuvan Mist").
mana_value("Vesuvan Mist",2).
cost_symbol("Vesuvan Mist",1,u).
identity("Vesuvan Mist",u).
identity("Vesuvan Mist",b).
printed("Vesuvan Mist",type(instant)).
printed("Vesuvan Mist",color(u)).
printed("Vesuvan Mist",keyword("kicker")).
printed("Vesuvan Mist",ability(("Vesuvan Mist",1))).
ability(("Vesuvan Mist",1),spell).
targeted(("Vesuvan Mist",1)).
lasting(("Vesuvan Mist",1)).
unmodelled(("Vesuvan Mist",1),nonmana_abilities,filter(target,anything)).
target(("Vesuvan Mist",1),1,1,1,permanent(filter(except(battlefield(everyone),token),non(type(land))))).
instruction(("Vesuvan Mist",1),1,future,might(anything)).

card("Vesuvan Shapeshifter").
legal("Vesuvan Shapeshifter").
printed_size("Vesuvan Shapeshifter",0,0).
mana_value("Vesuvan Shapeshifter",5).
cost_symbol("Vesuvan Shapeshifter",1,u).
cost_symbol("Vesuvan Shapeshifter",2,u).
identity("Vesuvan Shapeshifter",u).
printed("Vesuvan Shapeshifter",type(creature)).
printed("Vesuvan Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Vesuvan Shapeshifter",color(u)).
printed("Vesuvan Shapeshifter",keyword("morph")).
printed("Vesuvan Shapeshifter",ability(("Vesuvan Shapeshifter",1))).
ability(("Vesuvan Shapeshifter",1),static).
ability(("Vesuvan Shapeshifter",2),static).
lasting(("Vesuvan Shapeshifter",2)).
unmodelled(("Vesuvan Shapeshifter",2),types,filter(target,anything)).
unmodelled(("Vesuvan Shapeshifter",2),colors,filter(target,anything)).
unmodelled(("Vesuvan Shapeshifter",2),abilities,filter(target,anything)).
unmodelled(("Vesuvan Shapeshifter",2),size,filter(target,anything)).
unmodelled(("Vesuvan Shapeshifter",2),name,filter(target,anything)).
on_entering(("Vesuvan Shapeshifter",1)).
instruction(("Vesuvan Shapeshifter",1),2,self,might(traits)).
instruction(("Vesuvan Shapeshifter",1),2,self,might(size)).
guard(("Vesuvan Shapeshifter",1),2,only_if(unknown)).
ability(("Vesuvan Shapeshifter",3),triggered).
may_trigger(("Vesuvan Shapeshifter",3),turn_begins(you)).
instruction(("Vesuvan Shapeshifter",3),1,self,might(traits)).
instruction(("Vesuvan Shapeshifter",3),1,self,might(size)).
instruction(("Vesuvan Shapeshifter",3),1,self,might(presence)).
instruction(("Vesuvan Shapeshifter",3),1,self,might(counters)).
copy_exception("Vesuvan Shapeshifter",add(ability(("Vesuvan Shapeshifter",3)))).
frail("Vesuvan Shapeshifter").

card("Veteran Adventurer").
legal("Veteran Adventurer").
printed_size("Veteran Adventurer",5,5).
mana_value("Veteran Adventurer",6).
cost_symbol("Veteran Adventurer",1,g).
identity("Veteran Adventurer",g).
printed("Veteran Adventurer",type(creature)).
printed("Veteran Adventurer",subtype(creature,"Human")).
printed("Veteran Adventurer",color(g)).
printed("Veteran Adventurer",keyword("vigilance")).
printed("Veteran Adventurer",ability(("Veteran Adventurer",1))).
ability(("Veteran Adventurer",1),static).
printed("Veteran Adventurer",subtype(creature,"Cleric")).
printed("Veteran Adventurer",subtype(creature,"Rogue")).
printed("Veteran Adventurer",subtype(creature,"Warrior")).
printed("Veteran Adventurer",subtype(creature,"Wizard")).
printed("Veteran Adventurer",ability(("Veteran Adventurer",2))).
ability(("Veteran Adventurer",2),static).

card("Veteran Armorer").
legal("Veteran Armorer").
printed_size("Veteran Armorer",2,2).
mana_value("Veteran Armorer",2).
cost_symbol("Veteran Armorer",1,w).
identity("Veteran Armorer",w).
printed("Veteran Armorer",type(creature)).
printed("Veteran Armorer",subtype(creature,"Human")).
printed("Veteran Armorer",subtype(creature,"Soldier")).
printed("Veteran Armorer",color(w)).
printed("Veteran Armorer",ability(("Veteran Armorer",1))).
ability(("Veteran Armorer",1),static).
continuous(("Veteran Armorer",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Veteran Armorer",1),1,boost(0,1)).

card("Veteran Armorsmith").
legal("Veteran Armorsmith").
printed_size("Veteran Armorsmith",2,3).
mana_value("Veteran Armorsmith",2).
cost_symbol("Veteran Armorsmith",1,w).
cost_symbol("Veteran Armorsmith",2,w).
identity("Veteran Armorsmith",w).
printed("Veteran Armorsmith",type(creature)).
printed("Veteran Armorsmith",subtype(creature,"Human")).
printed("Veteran Armorsmith",subtype(creature,"Soldier")).
printed("Veteran Armorsmith",color(w)).
printed("Veteran Armorsmith",ability(("Veteran Armorsmith",1))).
ability(("Veteran Armorsmith",1),static).
continuous(("Veteran Armorsmith",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Veteran Armorsmith",1),1,boost(0,1)).

card("Veteran Beastrider").
legal("Veteran Beastrider").
printed_size("Veteran Beastrider",3,4).
mana_value("Veteran Beastrider",3).
cost_symbol("Veteran Beastrider",1,g).
cost_symbol("Veteran Beastrider",2,w).
identity("Veteran Beastrider",w).
identity("Veteran Beastrider",g).
printed("Veteran Beastrider",type(creature)).
printed("Veteran Beastrider",subtype(creature,"Human")).
printed("Veteran Beastrider",subtype(creature,"Knight")).
printed("Veteran Beastrider",color(w)).
printed("Veteran Beastrider",color(g)).
printed("Veteran Beastrider",ability(("Veteran Beastrider",1))).
ability(("Veteran Beastrider",1),triggered).
may_trigger(("Veteran Beastrider",1),turn_ends(you)).
instruction(("Veteran Beastrider",1),1,each(filter(battlefield(you),type(creature))),untap).
printed("Veteran Beastrider",ability(("Veteran Beastrider",2))).
ability(("Veteran Beastrider",2),activated).
lasting(("Veteran Beastrider",2)).
continuous(("Veteran Beastrider",2),1,filter(battlefield(you),type(creature)),always).
change(("Veteran Beastrider",2),1,boost(1,1)).
instruction(("Veteran Beastrider",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Veteran Bodyguard").
legal("Veteran Bodyguard").
printed_size("Veteran Bodyguard",2,5).
mana_value("Veteran Bodyguard",5).
cost_symbol("Veteran Bodyguard",1,w).
cost_symbol("Veteran Bodyguard",2,w).
identity("Veteran Bodyguard",w).
printed("Veteran Bodyguard",type(creature)).
printed("Veteran Bodyguard",subtype(creature,"Human")).
printed("Veteran Bodyguard",color(w)).
printed("Veteran Bodyguard",ability(("Veteran Bodyguard",1))).
ability(("Veteran Bodyguard",1),static).
governs(("Veteran Bodyguard",1),unread(damage),all,always).
governs(("Veteran Bodyguard",1),unread(redirecting),filter(self,anything),always).

card("Veteran Brawlers").
legal("Veteran Brawlers").
printed_size("Veteran Brawlers",4,4).
mana_value("Veteran Brawlers",2).
cost_symbol("Veteran Brawlers",1,r).
identity("Veteran Brawlers",r).
printed("Veteran Brawlers",type(creature)).
printed("Veteran Brawlers",subtype(creature,"Human")).
printed("Veteran Brawlers",subtype(creature,"Soldier")).
printed("Veteran Brawlers",color(r)).
printed("Veteran Brawlers",ability(("Veteran Brawlers",1))).
ability(("Veteran Brawlers",1),static).
printed("Veteran Brawlers",ability(("Veteran Brawlers",2))).
ability(("Veteran Brawlers",2),static).

card("Veteran Cathar").
legal("Veteran Cathar").
printed_size("Veteran Cathar",2,2).
mana_value("Veteran Cathar",2).
cost_symbol("Veteran Cathar",1,g).
identity("Veteran Cathar",w).
identity("Veteran Cathar",g).
printed("Veteran Cathar",type(creature)).
printed("Veteran Cathar",subtype(creature,"Human")).
printed("Veteran Cathar",subtype(creature,"Soldier")).
printed("Veteran Cathar",color(g)).
printed("Veteran Cathar",ability(("Veteran Cathar",1))).
ability(("Veteran Cathar",1),activated).
targeted(("Veteran Cathar",1)).
lasting(("Veteran Cathar",1)).
continuous(("Veteran Cathar",1),1,filter(target,anything),always).
change(("Veteran Cathar",1),1,add(keyword("double strike"))).
target(("Veteran Cathar",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Veteran Cathar",1),1,slot(1),grant("double strike")).

card("Veteran Cavalier").
legal("Veteran Cavalier").
printed_size("Veteran Cavalier",2,2).
mana_value("Veteran Cavalier",2).
cost_symbol("Veteran Cavalier",1,w).
cost_symbol("Veteran Cavalier",2,w).
identity("Veteran Cavalier",w).
printed("Veteran Cavalier",type(creature)).
printed("Veteran Cavalier",subtype(creature,"Human")).
printed("Veteran Cavalier",subtype(creature,"Knight")).
printed("Veteran Cavalier",color(w)).
printed("Veteran Cavalier",keyword("vigilance")).

card("Veteran Charger").
printed_size("Veteran Charger",2,2).
mana_value("Veteran Charger",3).
cost_symbol("Veteran Charger",1,g).
identity("Veteran Charger",g).
printed("Veteran Charger",type(creature)).
printed("Veteran Charger",subtype(creature,"Centaur")).
printed("Veteran Charger",subtype(creature,"Soldier")).
printed("Veteran Charger",color(g)).
printed("Veteran Charger",ability(("Veteran Charger",1))).
ability(("Veteran Charger",1),triggered).
lasting(("Veteran Charger",1)).
unmodelled(("Veteran Charger",1),size,filter(target,anything)).
may_trigger(("Veteran Charger",1),enters(filter(self,anything))).
instruction(("Veteran Charger",1),1,self,might(size)).

card("Veteran Dungeoneer").
legal("Veteran Dungeoneer").
printed_size("Veteran Dungeoneer",3,4).
mana_value("Veteran Dungeoneer",4).
cost_symbol("Veteran Dungeoneer",1,w).
identity("Veteran Dungeoneer",w).
printed("Veteran Dungeoneer",type(creature)).
printed("Veteran Dungeoneer",subtype(creature,"Human")).
printed("Veteran Dungeoneer",subtype(creature,"Warrior")).
printed("Veteran Dungeoneer",color(w)).
printed("Veteran Dungeoneer",ability(("Veteran Dungeoneer",1))).
ability(("Veteran Dungeoneer",1),triggered).
triggers(("Veteran Dungeoneer",1),enters(filter(self,anything))).
instruction(("Veteran Dungeoneer",1),1,future,might(anything)).

card("Veteran Explorer").
legal("Veteran Explorer").
printed_size("Veteran Explorer",1,1).
mana_value("Veteran Explorer",1).
cost_symbol("Veteran Explorer",1,g).
identity("Veteran Explorer",g).
printed("Veteran Explorer",type(creature)).
printed("Veteran Explorer",subtype(creature,"Human")).
printed("Veteran Explorer",subtype(creature,"Soldier")).
printed("Veteran Explorer",subtype(creature,"Scout")).
printed("Veteran Explorer",color(g)).
printed("Veteran Explorer",ability(("Veteran Explorer",1))).
ability(("Veteran Explorer",1),triggered).
triggers(("Veteran Explorer",1),dies(filter(self,anything))).
instruction(("Veteran Explorer",1),1,game,might(newcomers)).
instruction(("Veteran Explorer",1),1,game,might(cards)).

card("Veteran Ghoulcaller").
printed_size("Veteran Ghoulcaller",2,2).
mana_value("Veteran Ghoulcaller",2).
cost_symbol("Veteran Ghoulcaller",1,b).
identity("Veteran Ghoulcaller",b).
printed("Veteran Ghoulcaller",type(creature)).
printed("Veteran Ghoulcaller",subtype(creature,"Human")).
printed("Veteran Ghoulcaller",subtype(creature,"Rogue")).
printed("Veteran Ghoulcaller",color(b)).
printed("Veteran Ghoulcaller",keyword("menace")).
printed("Veteran Ghoulcaller",ability(("Veteran Ghoulcaller",1))).
ability(("Veteran Ghoulcaller",1),triggered).
may_trigger(("Veteran Ghoulcaller",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Veteran Ghoulcaller",1),cards).
instruction(("Veteran Ghoulcaller",1),1,game,might(cards)).

card("Veteran Guardmouse").
legal("Veteran Guardmouse").
printed_size("Veteran Guardmouse",3,4).
mana_value("Veteran Guardmouse",4).
cost_symbol("Veteran Guardmouse",1,r).
cost_symbol("Veteran Guardmouse",1,w).
identity("Veteran Guardmouse",w).
identity("Veteran Guardmouse",r).
printed("Veteran Guardmouse",type(creature)).
printed("Veteran Guardmouse",subtype(creature,"Mouse")).
printed("Veteran Guardmouse",subtype(creature,"Soldier")).
printed("Veteran Guardmouse",color(w)).
printed("Veteran Guardmouse",color(r)).
printed("Veteran Guardmouse",ability(("Veteran Guardmouse",1))).
ability(("Veteran Guardmouse",1),triggered).
lasting(("Veteran Guardmouse",1)).
continuous(("Veteran Guardmouse",1),1,filter(target,anything),always).
change(("Veteran Guardmouse",1),1,boost(1,0)).
change(("Veteran Guardmouse",1),1,add(keyword("first strike"))).
may_trigger(("Veteran Guardmouse",1),targeted(filter(self,anything),everyone)).
instruction(("Veteran Guardmouse",1),1,self,boost(1,0)).
instruction(("Veteran Guardmouse",1),1,self,grant("first strike")).

card("Veteran Ice Climber").
legal("Veteran Ice Climber").
printed_size("Veteran Ice Climber",1,3).
mana_value("Veteran Ice Climber",2).
cost_symbol("Veteran Ice Climber",1,u).
identity("Veteran Ice Climber",u).
printed("Veteran Ice Climber",type(creature)).
printed("Veteran Ice Climber",subtype(creature,"Human")).
printed("Veteran Ice Climber",subtype(creature,"Scout")).
printed("Veteran Ice Climber",color(u)).
printed("Veteran Ice Climber",keyword("vigilance")).
printed("Veteran Ice Climber",ability(("Veteran Ice Climber",1))).
ability(("Veteran Ice Climber",1),static).
printed("Veteran Ice Climber",ability(("Veteran Ice Climber",2))).
ability(("Veteran Ice Climber",2),triggered).
targeted(("Veteran Ice Climber",2)).

card("Veteran Motorist").
legal("Veteran Motorist").
printed_size("Veteran Motorist",3,1).
mana_value("Veteran Motorist",2).
cost_symbol("Veteran Motorist",1,r).
cost_symbol("Veteran Motorist",2,w).
identity("Veteran Motorist",w).
identity("Veteran Motorist",r).
printed("Veteran Motorist",type(creature)).
printed("Veteran Motorist",subtype(creature,"Dwarf")).
printed("Veteran Motorist",subtype(creature,"Pilot")).
printed("Veteran Motorist",color(w)).
printed("Veteran Motorist",color(r)).
printed("Veteran Motorist",ability(("Veteran Motorist",1))).
ability(("Veteran Motorist",1),triggered).
triggers(("Veteran Motorist",1),enters(filter(self,anything))).
printed("Veteran Motorist",ability(("Veteran Motorist",2))).
ability(("Veteran Motorist",2),triggered).
lasting(("Veteran Motorist",2)).
continuous(("Veteran Motorist",2),1,filter(target,anything),always).
change(("Veteran Motorist",2),1,boost(1,1)).
may_trigger(("Veteran Motorist",2),tapping).
instruction(("Veteran Motorist",2),1,all,might(brief(size))).

card("Veteran of the Depths").
legal("Veteran of the Depths").
printed_size("Veteran of the Depths",2,2).
mana_value("Veteran of the Depths",4).
cost_symbol("Veteran of the Depths",1,w).
identity("Veteran of the Depths",w).
printed("Veteran of the Depths",type(creature)).
printed("Veteran of the Depths",subtype(creature,"Merfolk")).
printed("Veteran of the Depths",subtype(creature,"Soldier")).
printed("Veteran of the Depths",color(w)).
printed("Veteran of the Depths",ability(("Veteran of the Depths",1))).
ability(("Veteran of the Depths",1),triggered).
triggers(("Veteran of the Depths",1),taps(filter(self,anything))).
instruction(("Veteran of the Depths",1),1,self,might(counters)).
other_trigger(("Veteran of the Depths",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Veteran of the Depths",1),1,other).

card("Veteran Soldier").
legal("Veteran Soldier").
mana_value("Veteran Soldier",2).
cost_symbol("Veteran Soldier",1,w).
identity("Veteran Soldier",w).
printed("Veteran Soldier",supertype(legendary)).
printed("Veteran Soldier",type(enchantment)).
printed("Veteran Soldier",subtype(enchantment,"Background")).
printed("Veteran Soldier",color(w)).
printed("Veteran Soldier",ability(("Veteran Soldier",1))).
ability(("Veteran Soldier",1),static).
ability(("Veteran Soldier",2),triggered).
continuous(("Veteran Soldier",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Veteran Soldier",1),1,add(ability(("Veteran Soldier",2)))).

card("Veteran Survivor").
legal("Veteran Survivor").
printed_size("Veteran Survivor",2,1).
mana_value("Veteran Survivor",1).
cost_symbol("Veteran Survivor",1,w).
identity("Veteran Survivor",w).
printed("Veteran Survivor",type(creature)).
printed("Veteran Survivor",subtype(creature,"Human")).
printed("Veteran Survivor",subtype(creature,"Survivor")).
printed("Veteran Survivor",color(w)).
printed("Veteran Survivor",ability(("Veteran Survivor",1))).
ability(("Veteran Survivor",1),triggered).
targeted(("Veteran Survivor",1)).
may_trigger(("Veteran Survivor",1),turn_ends(you)).
triggers_if(("Veteran Survivor",1),exists(filter(only(self,tapped),anything))).
target(("Veteran Survivor",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Veteran Survivor",1),1,slot(1),move(exile)).
printed("Veteran Survivor",ability(("Veteran Survivor",2))).
ability(("Veteran Survivor",2),static).
continuous(("Veteran Survivor",2),1,filter(self,anything),at_least(count(filter(exiled_with,anything)),3)).
change(("Veteran Survivor",2),1,boost(3,3)).
change(("Veteran Survivor",2),1,add(keyword("hexproof"))).

card("Veteran Swordsmith").
legal("Veteran Swordsmith").
printed_size("Veteran Swordsmith",3,2).
mana_value("Veteran Swordsmith",3).
cost_symbol("Veteran Swordsmith",1,w).
identity("Veteran Swordsmith",w).
printed("Veteran Swordsmith",type(creature)).
printed("Veteran Swordsmith",subtype(creature,"Human")).
printed("Veteran Swordsmith",subtype(creature,"Soldier")).
printed("Veteran Swordsmith",color(w)).
printed("Veteran Swordsmith",ability(("Veteran Swordsmith",1))).
ability(("Veteran Swordsmith",1),static).
continuous(("Veteran Swordsmith",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Veteran Swordsmith",1),1,boost(1,0)).

card("Veteran Warleader").
legal("Veteran Warleader").
printed_size("Veteran Warleader",0,0).
mana_value("Veteran Warleader",3).
cost_symbol("Veteran Warleader",1,g).
cost_symbol("Veteran Warleader",2,w).
identity("Veteran Warleader",w).
identity("Veteran Warleader",g).
printed("Veteran Warleader",type(creature)).
printed("Veteran Warleader",subtype(creature,"Human")).
printed("Veteran Warleader",subtype(creature,"Soldier")).
printed("Veteran Warleader",subtype(creature,"Ally")).
printed("Veteran Warleader",color(w)).
printed("Veteran Warleader",color(g)).
printed("Veteran Warleader",ability(("Veteran Warleader",1))).
ability(("Veteran Warleader",1),static).
continuous(("Veteran Warleader",1),1,filter(self,anything),always).
change(("Veteran Warleader",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Veteran Warleader",ability(("Veteran Warleader",2))).
ability(("Veteran Warleader",2),activated).
lasting(("Veteran Warleader",2)).
on_source(("Veteran Warleader",2)).
unmodelled(("Veteran Warleader",2),keyword("first strike"),filter(target,anything)).
unmodelled(("Veteran Warleader",2),keyword("vigilance"),filter(target,anything)).
unmodelled(("Veteran Warleader",2),keyword("trample"),filter(target,anything)).
cost(("Veteran Warleader",2),give(tap,1,filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Veteran Warleader",2),1,self,might(brief(traits))).
frail("Veteran Warleader").

card("Veteran's Armaments").
legal("Veteran's Armaments").
mana_value("Veteran's Armaments",2).
printed("Veteran's Armaments",type(kindred)).
printed("Veteran's Armaments",type(artifact)).
printed("Veteran's Armaments",subtype(creature,"Soldier")).
printed("Veteran's Armaments",subtype(artifact,"Equipment")).
printed("Veteran's Armaments",keyword("equip")).
printed("Veteran's Armaments",ability(("Veteran's Armaments",1))).
ability(("Veteran's Armaments",1),static).
ability(("Veteran's Armaments",4),triggered).
lasting(("Veteran's Armaments",4)).
unmodelled(("Veteran's Armaments",4),size,filter(target,anything)).
continuous(("Veteran's Armaments",1),1,filter(attached,anything),always).
change(("Veteran's Armaments",1),1,add(ability(("Veteran's Armaments",4)))).
printed("Veteran's Armaments",ability(("Veteran's Armaments",2))).
ability(("Veteran's Armaments",2),triggered).
triggers(("Veteran's Armaments",2),enters(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Veteran's Armaments",2),1,all,might(traits)).
instruction(("Veteran's Armaments",2),1,all,might(size)).
instruction(("Veteran's Armaments",2),1,all,might(presence)).
printed("Veteran's Armaments",ability(("Veteran's Armaments",3))).
ability(("Veteran's Armaments",3),activated).
targeted(("Veteran's Armaments",3)).
target(("Veteran's Armaments",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Veteran's Armaments",3),1,slot(1),attach).

card("Veteran's Powerblade").
legal("Veteran's Powerblade").
mana_value("Veteran's Powerblade",3).
identity("Veteran's Powerblade",w).
printed("Veteran's Powerblade",type(artifact)).
printed("Veteran's Powerblade",subtype(artifact,"Equipment")).
printed("Veteran's Powerblade",keyword("equip")).
printed("Veteran's Powerblade",ability(("Veteran's Powerblade",1))).
ability(("Veteran's Powerblade",1),static).
continuous(("Veteran's Powerblade",1),1,filter(attached,anything),always).
change(("Veteran's Powerblade",1),1,boost(2,0)).
printed("Veteran's Powerblade",ability(("Veteran's Powerblade",2))).
ability(("Veteran's Powerblade",2),activated).
targeted(("Veteran's Powerblade",2)).
target(("Veteran's Powerblade",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Veteran's Powerblade",2),1,slot(1),attach).
printed("Veteran's Powerblade",ability(("Veteran's Powerblade",3))).
ability(("Veteran's Powerblade",3),activated).
targeted(("Veteran's Powerblade",3)).
target(("Veteran's Powerblade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Veteran's Powerblade",3),1,slot(1),attach).

card("Veteran's Reflexes").
legal("Veteran's Reflexes").
mana_value("Veteran's Reflexes",1).
cost_symbol("Veteran's Reflexes",1,w).
identity("Veteran's Reflexes",w).
printed("Veteran's Reflexes",type(instant)).
printed("Veteran's Reflexes",color(w)).
printed("Veteran's Reflexes",ability(("Veteran's Reflexes",1))).
ability(("Veteran's Reflexes",1),spell).
targeted(("Veteran's Reflexes",1)).
lasting(("Veteran's Reflexes",1)).
continuous(("Veteran's Reflexes",1),1,filter(target,anything),always).
change(("Veteran's Reflexes",1),1,boost(1,1)).
target(("Veteran's Reflexes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Veteran's Reflexes",1),1,slot(1),boost(1,1)).
instruction(("Veteran's Reflexes",1),2,slot(1),untap).

card("Veteran's Sidearm").
legal("Veteran's Sidearm").
mana_value("Veteran's Sidearm",2).
printed("Veteran's Sidearm",type(artifact)).
printed("Veteran's Sidearm",subtype(artifact,"Equipment")).
printed("Veteran's Sidearm",keyword("equip")).
printed("Veteran's Sidearm",ability(("Veteran's Sidearm",1))).
ability(("Veteran's Sidearm",1),static).
continuous(("Veteran's Sidearm",1),1,filter(attached,anything),always).
change(("Veteran's Sidearm",1),1,boost(1,1)).
printed("Veteran's Sidearm",ability(("Veteran's Sidearm",2))).
ability(("Veteran's Sidearm",2),activated).
targeted(("Veteran's Sidearm",2)).
target(("Veteran's Sidearm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Veteran's Sidearm",2),1,slot(1),attach).

card("Veteran's Voice").
legal("Veteran's Voice").
mana_value("Veteran's Voice",1).
cost_symbol("Veteran's Voice",1,r).
identity("Veteran's Voice",r).
printed("Veteran's Voice",type(enchantment)).
printed("Veteran's Voice",subtype(enchantment,"Aura")).
printed("Veteran's Voice",color(r)).
printed("Veteran's Voice",keyword("enchant")).
printed("Veteran's Voice",ability(("Veteran's Voice",1))).
ability(("Veteran's Voice",1),static).
enchants(("Veteran's Voice",1)).
target(("Veteran's Voice",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Veteran's Voice",ability(("Veteran's Voice",2))).
ability(("Veteran's Voice",2),activated).
targeted(("Veteran's Voice",2)).
lasting(("Veteran's Voice",2)).
continuous(("Veteran's Voice",2),1,filter(target,anything),always).
change(("Veteran's Voice",2),1,boost(2,1)).
cost(("Veteran's Voice",2),give(tap,1,filter(attached,anything))).
restriction(("Veteran's Voice",2),only_if(exists(filter(except(attached,tapped),anything)))).
target(("Veteran's Voice",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Veteran's Voice",2),1,slot(1),boost(2,1)).

card("Vex").
legal("Vex").
mana_value("Vex",3).
cost_symbol("Vex",1,u).
identity("Vex",u).
printed("Vex",type(instant)).
printed("Vex",color(u)).
printed("Vex",ability(("Vex",1))).
ability(("Vex",1),spell).
targeted(("Vex",1)).
target(("Vex",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Vex",1),1,slot(1),cancel).
instruction(("Vex",1),2,game,might(cards)).

card("Vexilus Praetor").
legal("Vexilus Praetor").
printed_size("Vexilus Praetor",3,4).
mana_value("Vexilus Praetor",4).
cost_symbol("Vexilus Praetor",1,w).
identity("Vexilus Praetor",w).
printed("Vexilus Praetor",type(creature)).
printed("Vexilus Praetor",subtype(creature,"Custodes")).
printed("Vexilus Praetor",subtype(creature,"Warrior")).
printed("Vexilus Praetor",color(w)).
printed("Vexilus Praetor",keyword("flash")).
printed("Vexilus Praetor",keyword("vigilance")).
printed("Vexilus Praetor",ability(("Vexilus Praetor",1))).
ability(("Vexilus Praetor",1),static).
continuous(("Vexilus Praetor",1),1,filter(only(battlefield(you),commander),anything),always).
change(("Vexilus Praetor",1),1,add(keyword("protection from everything"))).
shield(keyword("protection from everything"),protection,filter(self,anything)).

card("Vexing Arcanix").
legal("Vexing Arcanix").
mana_value("Vexing Arcanix",4).
printed("Vexing Arcanix",type(artifact)).
printed("Vexing Arcanix",ability(("Vexing Arcanix",1))).
ability(("Vexing Arcanix",1),activated).
tap_cost(("Vexing Arcanix",1)).
targeted(("Vexing Arcanix",1)).
target(("Vexing Arcanix",1),1,1,1,player(everyone)).
instruction(("Vexing Arcanix",1),1,game,might(cards)).
instruction(("Vexing Arcanix",1),1,self,might(presence)).
instruction(("Vexing Arcanix",1),1,self,might(damage)).
instruction(("Vexing Arcanix",1),1,game,might(life)).

card("Vexing Bauble").
legal("Vexing Bauble").
mana_value("Vexing Bauble",1).
printed("Vexing Bauble",type(artifact)).
printed("Vexing Bauble",ability(("Vexing Bauble",1))).
ability(("Vexing Bauble",1),triggered).
triggers(("Vexing Bauble",1),cast(everyone,filter(self,anything))).
triggers_if(("Vexing Bauble",1),unknown).
instruction(("Vexing Bauble",1),1,all,might(stack)).
printed("Vexing Bauble",ability(("Vexing Bauble",2))).
ability(("Vexing Bauble",2),activated).
tap_cost(("Vexing Bauble",2)).
cost(("Vexing Bauble",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vexing Bauble",2),1,game,draw).

card("Vexing Beetle").
legal("Vexing Beetle").
printed_size("Vexing Beetle",3,3).
mana_value("Vexing Beetle",5).
cost_symbol("Vexing Beetle",1,g).
identity("Vexing Beetle",g).
printed("Vexing Beetle",type(creature)).
printed("Vexing Beetle",subtype(creature,"Insect")).
printed("Vexing Beetle",color(g)).
printed("Vexing Beetle",ability(("Vexing Beetle",1))).
ability(("Vexing Beetle",1),static).
governs(("Vexing Beetle",1),unread(countering),filter(self,anything),always).
printed("Vexing Beetle",ability(("Vexing Beetle",2))).
ability(("Vexing Beetle",2),static).
continuous(("Vexing Beetle",2),1,filter(self,anything),non(exists(filter(battlefield(opponents),type(creature))))).
change(("Vexing Beetle",2),1,boost(3,3)).

card("Vexing Devil").
legal("Vexing Devil").
printed_size("Vexing Devil",4,3).
mana_value("Vexing Devil",1).
cost_symbol("Vexing Devil",1,r).
identity("Vexing Devil",r).
printed("Vexing Devil",type(creature)).
printed("Vexing Devil",subtype(creature,"Devil")).
printed("Vexing Devil",color(r)).
printed("Vexing Devil",ability(("Vexing Devil",1))).
ability(("Vexing Devil",1),triggered).
triggers(("Vexing Devil",1),enters(filter(self,anything))).
instruction(("Vexing Devil",1),1,self,might(damage)).
instruction(("Vexing Devil",1),1,game,might(life)).
instruction(("Vexing Devil",1),1,self,might(presence)).
instruction(("Vexing Devil",1),1,game,might(cards)).

card("Vexing Gull").
legal("Vexing Gull").
printed_size("Vexing Gull",2,2).
mana_value("Vexing Gull",3).
cost_symbol("Vexing Gull",1,u).
identity("Vexing Gull",u).
printed("Vexing Gull",type(creature)).
printed("Vexing Gull",subtype(creature,"Bird")).
printed("Vexing Gull",color(u)).
printed("Vexing Gull",keyword("flash")).
printed("Vexing Gull",keyword("flying")).

card("Vexing Puzzlebox").
legal("Vexing Puzzlebox").
mana_value("Vexing Puzzlebox",3).
printed("Vexing Puzzlebox",type(artifact)).
printed("Vexing Puzzlebox",ability(("Vexing Puzzlebox",1))).
ability(("Vexing Puzzlebox",1),triggered).
may_trigger(("Vexing Puzzlebox",1),effect).
instruction(("Vexing Puzzlebox",1),1,self,might(counters)).
printed("Vexing Puzzlebox",ability(("Vexing Puzzlebox",2))).
ability(("Vexing Puzzlebox",2),activated).
tap_cost(("Vexing Puzzlebox",2)).
adds(("Vexing Puzzlebox",2),mana(any_color,1)).
instruction(("Vexing Puzzlebox",2),1,game,might(mana)).
printed("Vexing Puzzlebox",ability(("Vexing Puzzlebox",3))).
ability(("Vexing Puzzlebox",3),activated).
tap_cost(("Vexing Puzzlebox",3)).
cost(("Vexing Puzzlebox",3),remove("charge",100)).
instruction(("Vexing Puzzlebox",3),1,future,might(anything)).

card("Vexing Radgull").
legal("Vexing Radgull").
printed_size("Vexing Radgull",1,2).
mana_value("Vexing Radgull",2).
cost_symbol("Vexing Radgull",1,u).
identity("Vexing Radgull",u).
printed("Vexing Radgull",type(creature)).
printed("Vexing Radgull",subtype(creature,"Bird")).
printed("Vexing Radgull",subtype(creature,"Mutant")).
printed("Vexing Radgull",color(u)).
printed("Vexing Radgull",keyword("flying")).
printed("Vexing Radgull",ability(("Vexing Radgull",1))).
ability(("Vexing Radgull",1),triggered).

card("Vexing Scuttler").
legal("Vexing Scuttler").
printed_size("Vexing Scuttler",4,5).
mana_value("Vexing Scuttler",8).
identity("Vexing Scuttler",u).
printed("Vexing Scuttler",type(creature)).
printed("Vexing Scuttler",subtype(creature,"Eldrazi")).
printed("Vexing Scuttler",subtype(creature,"Crab")).
printed("Vexing Scuttler",keyword("emerge")).
printed("Vexing Scuttler",ability(("Vexing Scuttler",1))).
ability(("Vexing Scuttler",1),triggered).
targeted(("Vexing Scuttler",1)).
triggers(("Vexing Scuttler",1),cast_itself).
target(("Vexing Scuttler",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Vexing Scuttler",1),1,slot(1),might(presence)).
instruction(("Vexing Scuttler",1),1,game,might(cards)).

card("Vexing Shusher").
legal("Vexing Shusher").
printed_size("Vexing Shusher",2,2).
mana_value("Vexing Shusher",2).
cost_symbol("Vexing Shusher",1,r).
cost_symbol("Vexing Shusher",1,g).
cost_symbol("Vexing Shusher",2,r).
cost_symbol("Vexing Shusher",2,g).
identity("Vexing Shusher",r).
identity("Vexing Shusher",g).
printed("Vexing Shusher",type(creature)).
printed("Vexing Shusher",subtype(creature,"Goblin")).
printed("Vexing Shusher",subtype(creature,"Shaman")).
printed("Vexing Shusher",color(r)).
printed("Vexing Shusher",color(g)).
printed("Vexing Shusher",ability(("Vexing Shusher",1))).
ability(("Vexing Shusher",1),static).
governs(("Vexing Shusher",1),unread(countering),filter(self,anything),always).
printed("Vexing Shusher",ability(("Vexing Shusher",2))).
ability(("Vexing Shusher",2),activated).
targeted(("Vexing Shusher",2)).
target(("Vexing Shusher",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Vexing Shusher",2),1,slot(1),might(stack)).

card("Vexing Sphinx").
legal("Vexing Sphinx").
printed_size("Vexing Sphinx",4,4).
mana_value("Vexing Sphinx",3).
cost_symbol("Vexing Sphinx",1,u).
cost_symbol("Vexing Sphinx",2,u).
identity("Vexing Sphinx",u).
printed("Vexing Sphinx",type(creature)).
printed("Vexing Sphinx",subtype(creature,"Sphinx")).
printed("Vexing Sphinx",color(u)).
printed("Vexing Sphinx",keyword("flying")).
printed("Vexing Sphinx",keyword("cumulative upkeep")).
printed("Vexing Sphinx",ability(("Vexing Sphinx",1))).
ability(("Vexing Sphinx",1),triggered).
triggers(("Vexing Sphinx",1),dies(filter(self,anything))).
instruction(("Vexing Sphinx",1),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Vexyr, Ich-Tekik's Heir").
printed_size("Vexyr, Ich-Tekik's Heir",3,4).
mana_value("Vexyr, Ich-Tekik's Heir",3).
cost_symbol("Vexyr, Ich-Tekik's Heir",1,g).
cost_symbol("Vexyr, Ich-Tekik's Heir",2,w).
cost_symbol("Vexyr, Ich-Tekik's Heir",3,u).
identity("Vexyr, Ich-Tekik's Heir",w).
identity("Vexyr, Ich-Tekik's Heir",u).
identity("Vexyr, Ich-Tekik's Heir",g).
printed("Vexyr, Ich-Tekik's Heir",supertype(legendary)).
printed("Vexyr, Ich-Tekik's Heir",type(creature)).
printed("Vexyr, Ich-Tekik's Heir",subtype(creature,"Phyrexian")).
printed("Vexyr, Ich-Tekik's Heir",subtype(creature,"Artificer")).
printed("Vexyr, Ich-Tekik's Heir",color(w)).
printed("Vexyr, Ich-Tekik's Heir",color(u)).
printed("Vexyr, Ich-Tekik's Heir",color(g)).
printed("Vexyr, Ich-Tekik's Heir",ability(("Vexyr, Ich-Tekik's Heir",1))).
ability(("Vexyr, Ich-Tekik's Heir",1),triggered).
may_trigger(("Vexyr, Ich-Tekik's Heir",1),state(unknown)).
instruction(("Vexyr, Ich-Tekik's Heir",1),1,game,might(newcomers)).
printed("Vexyr, Ich-Tekik's Heir",ability(("Vexyr, Ich-Tekik's Heir",2))).
ability(("Vexyr, Ich-Tekik's Heir",2),static).
continuous(("Vexyr, Ich-Tekik's Heir",2),1,filter(battlefield(you),subtype(creature,"Golem")),always).
change(("Vexyr, Ich-Tekik's Heir",2),1,add(keyword("vigilance"))).

card("Veyran, Voice of Duality").
legal("Veyran, Voice of Duality").
printed_size("Veyran, Voice of Duality",2,2).
mana_value("Veyran, Voice of Duality",3).
cost_symbol("Veyran, Voice of Duality",1,u).
cost_symbol("Veyran, Voice of Duality",2,r).
identity("Veyran, Voice of Duality",u).
identity("Veyran, Voice of Duality",r).
printed("Veyran, Voice of Duality",supertype(legendary)).
printed("Veyran, Voice of Duality",type(creature)).
printed("Veyran, Voice of Duality",subtype(creature,"Efreet")).
printed("Veyran, Voice of Duality",subtype(creature,"Wizard")).
printed("Veyran, Voice of Duality",color(u)).
printed("Veyran, Voice of Duality",color(r)).
printed("Veyran, Voice of Duality",ability(("Veyran, Voice of Duality",1))).
ability(("Veyran, Voice of Duality",1),triggered).
lasting(("Veyran, Voice of Duality",1)).
on_source(("Veyran, Voice of Duality",1)).
continuous(("Veyran, Voice of Duality",1),1,filter(target,anything),always).
change(("Veyran, Voice of Duality",1),1,boost(1,1)).
triggers(("Veyran, Voice of Duality",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Veyran, Voice of Duality",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Veyran, Voice of Duality",1),1,self,boost(1,1)).
printed("Veyran, Voice of Duality",ability(("Veyran, Voice of Duality",2))).
ability(("Veyran, Voice of Duality",2),static).
governs(("Veyran, Voice of Duality",2),unread(triggering),all,always).

card("Vhal, Candlekeep Researcher").
legal("Vhal, Candlekeep Researcher").
printed_size("Vhal, Candlekeep Researcher",2,3).
mana_value("Vhal, Candlekeep Researcher",4).
cost_symbol("Vhal, Candlekeep Researcher",1,u).
identity("Vhal, Candlekeep Researcher",u).
printed("Vhal, Candlekeep Researcher",supertype(legendary)).
printed("Vhal, Candlekeep Researcher",type(creature)).
printed("Vhal, Candlekeep Researcher",subtype(creature,"Human")).
printed("Vhal, Candlekeep Researcher",subtype(creature,"Wizard")).
printed("Vhal, Candlekeep Researcher",color(u)).
printed("Vhal, Candlekeep Researcher",keyword("vigilance")).
printed("Vhal, Candlekeep Researcher",keyword("choose a background")).
printed("Vhal, Candlekeep Researcher",ability(("Vhal, Candlekeep Researcher",1))).
ability(("Vhal, Candlekeep Researcher",1),activated).
tap_cost(("Vhal, Candlekeep Researcher",1)).
adds(("Vhal, Candlekeep Researcher",1),mana(c,total(toughness,filter(self,anything)))).
spending(("Vhal, Candlekeep Researcher",1),not_to(other)).
instruction(("Vhal, Candlekeep Researcher",1),1,future,might(anything)).

card("Vhal, Eager Scholar").
printed_size("Vhal, Eager Scholar",2,2).
mana_value("Vhal, Eager Scholar",3).
cost_symbol("Vhal, Eager Scholar",1,u).
identity("Vhal, Eager Scholar",u).
printed("Vhal, Eager Scholar",supertype(legendary)).
printed("Vhal, Eager Scholar",type(creature)).
printed("Vhal, Eager Scholar",subtype(creature,"Human")).
printed("Vhal, Eager Scholar",subtype(creature,"Wizard")).
printed("Vhal, Eager Scholar",color(u)).
printed("Vhal, Eager Scholar",keyword("specialize")).
printed("Vhal, Eager Scholar",ability(("Vhal, Eager Scholar",1))).
ability(("Vhal, Eager Scholar",1),activated).
tap_cost(("Vhal, Eager Scholar",1)).
instruction(("Vhal, Eager Scholar",1),1,game,draw).
instruction(("Vhal, Eager Scholar",1),2,game,might(cards)).
instruction(("Vhal, Eager Scholar",1),3,self,put("study",1)).

card("Vhal, Scholar of Creation").
printed_size("Vhal, Scholar of Creation",4,4).
mana_value("Vhal, Scholar of Creation",4).
cost_symbol("Vhal, Scholar of Creation",1,g).
cost_symbol("Vhal, Scholar of Creation",2,u).
identity("Vhal, Scholar of Creation",u).
identity("Vhal, Scholar of Creation",g).
printed("Vhal, Scholar of Creation",supertype(legendary)).
printed("Vhal, Scholar of Creation",type(creature)).
printed("Vhal, Scholar of Creation",subtype(creature,"Human")).
printed("Vhal, Scholar of Creation",subtype(creature,"Wizard")).
printed("Vhal, Scholar of Creation",color(u)).
printed("Vhal, Scholar of Creation",color(g)).
printed("Vhal, Scholar of Creation",ability(("Vhal, Scholar of Creation",1))).
ability(("Vhal, Scholar of Creation",1),triggered).
printed("Vhal, Scholar of Creation",ability(("Vhal, Scholar of Creation",2))).
ability(("Vhal, Scholar of Creation",2),activated).
tap_cost(("Vhal, Scholar of Creation",2)).
instruction(("Vhal, Scholar of Creation",2),1,game,draw).
instruction(("Vhal, Scholar of Creation",2),2,game,might(cards)).

card("Vhal, Scholar of Elements").
printed_size("Vhal, Scholar of Elements",4,4).
mana_value("Vhal, Scholar of Elements",4).
cost_symbol("Vhal, Scholar of Elements",1,u).
cost_symbol("Vhal, Scholar of Elements",2,r).
identity("Vhal, Scholar of Elements",u).
identity("Vhal, Scholar of Elements",r).
printed("Vhal, Scholar of Elements",supertype(legendary)).
printed("Vhal, Scholar of Elements",type(creature)).
printed("Vhal, Scholar of Elements",subtype(creature,"Human")).
printed("Vhal, Scholar of Elements",subtype(creature,"Wizard")).
printed("Vhal, Scholar of Elements",color(u)).
printed("Vhal, Scholar of Elements",color(r)).
printed("Vhal, Scholar of Elements",ability(("Vhal, Scholar of Elements",1))).
ability(("Vhal, Scholar of Elements",1),triggered).
printed("Vhal, Scholar of Elements",ability(("Vhal, Scholar of Elements",2))).
ability(("Vhal, Scholar of Elements",2),activated).
tap_cost(("Vhal, Scholar of Elements",2)).
instruction(("Vhal, Scholar of Elements",2),1,game,draw).
instruction(("Vhal, Scholar of Elements",2),2,game,might(cards)).

card("Vhal, Scholar of Mortality").
printed_size("Vhal, Scholar of Mortality",4,4).
mana_value("Vhal, Scholar of Mortality",4).
cost_symbol("Vhal, Scholar of Mortality",1,u).
cost_symbol("Vhal, Scholar of Mortality",2,b).
identity("Vhal, Scholar of Mortality",u).
identity("Vhal, Scholar of Mortality",b).
printed("Vhal, Scholar of Mortality",supertype(legendary)).
printed("Vhal, Scholar of Mortality",type(creature)).
printed("Vhal, Scholar of Mortality",subtype(creature,"Human")).
printed("Vhal, Scholar of Mortality",subtype(creature,"Wizard")).
printed("Vhal, Scholar of Mortality",color(u)).
printed("Vhal, Scholar of Mortality",color(b)).
printed("Vhal, Scholar of Mortality",ability(("Vhal, Scholar of Mortality",1))).
ability(("Vhal, Scholar of Mortality",1),triggered).
printed("Vhal, Scholar of Mortality",ability(("Vhal, Scholar of Mortality",2))).
ability(("Vhal, Scholar of Mortality",2),activated).
tap_cost(("Vhal, Scholar of Mortality",2)).
instruction(("Vhal, Scholar of Mortality",2),1,game,draw).
instruction(("Vhal, Scholar of Mortality",2),2,game,might(cards)).

card("Vhal, Scholar of Prophecy").
printed_size("Vhal, Scholar of Prophecy",4,4).
mana_value("Vhal, Scholar of Prophecy",4).
cost_symbol("Vhal, Scholar of Prophecy",1,u).
cost_symbol("Vhal, Scholar of Prophecy",2,u).
identity("Vhal, Scholar of Prophecy",u).
printed("Vhal, Scholar of Prophecy",supertype(legendary)).
printed("Vhal, Scholar of Prophecy",type(creature)).
printed("Vhal, Scholar of Prophecy",subtype(creature,"Human")).
printed("Vhal, Scholar of Prophecy",subtype(creature,"Wizard")).
printed("Vhal, Scholar of Prophecy",color(u)).
printed("Vhal, Scholar of Prophecy",ability(("Vhal, Scholar of Prophecy",1))).
ability(("Vhal, Scholar of Prophecy",1),triggered).
printed("Vhal, Scholar of Prophecy",ability(("Vhal, Scholar of Prophecy",2))).
ability(("Vhal, Scholar of Prophecy",2),activated).
tap_cost(("Vhal, Scholar of Prophecy",2)).
instruction(("Vhal, Scholar of Prophecy",2),1,game,draw).
instruction(("Vhal, Scholar of Prophecy",2),2,game,might(cards)).

card("Vhal, Scholar of Tactics").
printed_size("Vhal, Scholar of Tactics",4,4).
mana_value("Vhal, Scholar of Tactics",4).
cost_symbol("Vhal, Scholar of Tactics",1,w).
cost_symbol("Vhal, Scholar of Tactics",2,u).
identity("Vhal, Scholar of Tactics",w).
identity("Vhal, Scholar of Tactics",u).
printed("Vhal, Scholar of Tactics",supertype(legendary)).
printed("Vhal, Scholar of Tactics",type(creature)).
printed("Vhal, Scholar of Tactics",subtype(creature,"Human")).
printed("Vhal, Scholar of Tactics",subtype(creature,"Wizard")).
printed("Vhal, Scholar of Tactics",color(w)).
printed("Vhal, Scholar of Tactics",color(u)).
printed("Vhal, Scholar of Tactics",ability(("Vhal, Scholar of Tactics",1))).
ability(("Vhal, Scholar of Tactics",1),triggered).
printed("Vhal, Scholar of Tactics",ability(("Vhal, Scholar of Tactics",2))).
ability(("Vhal, Scholar of Tactics",2),activated).
tap_cost(("Vhal, Scholar of Tactics",2)).
instruction(("Vhal, Scholar of Tactics",2),1,game,draw).
instruction(("Vhal, Scholar of Tactics",2),2,game,might(cards)).

card("Vhati il-Dal").
legal("Vhati il-Dal").
printed_size("Vhati il-Dal",3,3).
mana_value("Vhati il-Dal",4).
cost_symbol("Vhati il-Dal",1,b).
cost_symbol("Vhati il-Dal",2,g).
identity("Vhati il-Dal",b).
identity("Vhati il-Dal",g).
printed("Vhati il-Dal",supertype(legendary)).
printed("Vhati il-Dal",type(creature)).
printed("Vhati il-Dal",subtype(creature,"Human")).
printed("Vhati il-Dal",subtype(creature,"Warrior")).
printed("Vhati il-Dal",color(b)).
printed("Vhati il-Dal",color(g)).
printed("Vhati il-Dal",ability(("Vhati il-Dal",1))).
ability(("Vhati il-Dal",1),activated).
tap_cost(("Vhati il-Dal",1)).
targeted(("Vhati il-Dal",1)).
lasting(("Vhati il-Dal",1)).
unmodelled(("Vhati il-Dal",1),size,filter(target,anything)).
target(("Vhati il-Dal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vhati il-Dal",1),1,slot(1),might(brief(size))).
instruction(("Vhati il-Dal",1),1,slot(1),might(presence)).
instruction(("Vhati il-Dal",1),1,slot(1),might(brief(traits))).

