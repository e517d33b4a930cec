% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("J. Jonah Jameson").
legal("J. Jonah Jameson").
printed_size("J. Jonah Jameson",2,2).
mana_value("J. Jonah Jameson",3).
cost_symbol("J. Jonah Jameson",1,r).
identity("J. Jonah Jameson",r).
printed("J. Jonah Jameson",supertype(legendary)).
printed("J. Jonah Jameson",type(creature)).
printed("J. Jonah Jameson",subtype(creature,"Human")).
printed("J. Jonah Jameson",subtype(creature,"Citizen")).
printed("J. Jonah Jameson",color(r)).
printed("J. Jonah Jameson",ability(("J. Jonah Jameson",1))).
ability(("J. Jonah Jameson",1),triggered).
targeted(("J. Jonah Jameson",1)).
triggers(("J. Jonah Jameson",1),enters(filter(self,anything))).
target(("J. Jonah Jameson",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("J. Jonah Jameson",1),1,slot(1),might(traits)).
printed("J. Jonah Jameson",ability(("J. Jonah Jameson",2))).
ability(("J. Jonah Jameson",2),triggered).

card("Jabari's Banner").
legal("Jabari's Banner").
mana_value("Jabari's Banner",2).
printed("Jabari's Banner",type(artifact)).
printed("Jabari's Banner",ability(("Jabari's Banner",1))).
ability(("Jabari's Banner",1),activated).
tap_cost(("Jabari's Banner",1)).
targeted(("Jabari's Banner",1)).
lasting(("Jabari's Banner",1)).
continuous(("Jabari's Banner",1),1,filter(target,anything),always).
change(("Jabari's Banner",1),1,add(keyword("flanking"))).
target(("Jabari's Banner",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jabari's Banner",1),1,slot(1),grant("flanking")).

card("Jabari's Influence").
legal("Jabari's Influence").
mana_value("Jabari's Influence",5).
cost_symbol("Jabari's Influence",1,w).
cost_symbol("Jabari's Influence",2,w).
identity("Jabari's Influence",w).
printed("Jabari's Influence",type(instant)).
printed("Jabari's Influence",color(w)).
printed("Jabari's Influence",ability(("Jabari's Influence",1))).
ability(("Jabari's Influence",1),spell).
targeted(("Jabari's Influence",1)).
lasting(("Jabari's Influence",1)).
continuous(("Jabari's Influence",1),1,filter(target,anything),always).
change(("Jabari's Influence",1),1,take_control).
target(("Jabari's Influence",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature)))))).
instruction(("Jabari's Influence",1),1,slot(1),might(control)).
instruction(("Jabari's Influence",1),2,slot(1),put("-1/-0",1)).

card("Jace, Arcane Strategist").
legal("Jace, Arcane Strategist").
mana_value("Jace, Arcane Strategist",6).
cost_symbol("Jace, Arcane Strategist",1,u).
cost_symbol("Jace, Arcane Strategist",2,u).
identity("Jace, Arcane Strategist",u).
printed("Jace, Arcane Strategist",supertype(legendary)).
printed("Jace, Arcane Strategist",type(planeswalker)).
printed("Jace, Arcane Strategist",subtype(planeswalker,"Jace")).
printed("Jace, Arcane Strategist",color(u)).
printed("Jace, Arcane Strategist",ability(("Jace, Arcane Strategist",1))).
ability(("Jace, Arcane Strategist",1),triggered).
targeted(("Jace, Arcane Strategist",1)).
may_trigger(("Jace, Arcane Strategist",1),drawing).
target(("Jace, Arcane Strategist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jace, Arcane Strategist",1),1,slot(1),put("+1/+1",1)).
printed("Jace, Arcane Strategist",ability(("Jace, Arcane Strategist",2))).
ability(("Jace, Arcane Strategist",2),loyalty).
cost(("Jace, Arcane Strategist",2),put("loyalty",1)).
instruction(("Jace, Arcane Strategist",2),1,game,draw).
printed("Jace, Arcane Strategist",ability(("Jace, Arcane Strategist",3))).
ability(("Jace, Arcane Strategist",3),loyalty).
cost(("Jace, Arcane Strategist",3),remove("loyalty",7)).
starts_with("Jace, Arcane Strategist","loyalty",4).

card("Jace, Architect of Thought").
legal("Jace, Architect of Thought").
mana_value("Jace, Architect of Thought",4).
cost_symbol("Jace, Architect of Thought",1,u).
cost_symbol("Jace, Architect of Thought",2,u).
identity("Jace, Architect of Thought",u).
printed("Jace, Architect of Thought",supertype(legendary)).
printed("Jace, Architect of Thought",type(planeswalker)).
printed("Jace, Architect of Thought",subtype(planeswalker,"Jace")).
printed("Jace, Architect of Thought",color(u)).
printed("Jace, Architect of Thought",ability(("Jace, Architect of Thought",1))).
ability(("Jace, Architect of Thought",1),loyalty).
lasting(("Jace, Architect of Thought",1)).
unmodelled(("Jace, Architect of Thought",1),size,filter(target,anything)).
cost(("Jace, Architect of Thought",1),put("loyalty",1)).
instruction(("Jace, Architect of Thought",1),1,future,might(size)).
instruction(("Jace, Architect of Thought",1),1,future,might(presence)).
printed("Jace, Architect of Thought",ability(("Jace, Architect of Thought",2))).
ability(("Jace, Architect of Thought",2),loyalty).
cost(("Jace, Architect of Thought",2),remove("loyalty",2)).
instruction(("Jace, Architect of Thought",2),1,game,might(cards)).
printed("Jace, Architect of Thought",ability(("Jace, Architect of Thought",3))).
ability(("Jace, Architect of Thought",3),loyalty).
cost(("Jace, Architect of Thought",3),remove("loyalty",8)).
instruction(("Jace, Architect of Thought",3),1,future,might(anything)).
starts_with("Jace, Architect of Thought","loyalty",4).

card("Jace Beleren").
legal("Jace Beleren").
mana_value("Jace Beleren",3).
cost_symbol("Jace Beleren",1,u).
cost_symbol("Jace Beleren",2,u).
identity("Jace Beleren",u).
printed("Jace Beleren",supertype(legendary)).
printed("Jace Beleren",type(planeswalker)).
printed("Jace Beleren",subtype(planeswalker,"Jace")).
printed("Jace Beleren",color(u)).
printed("Jace Beleren",ability(("Jace Beleren",1))).
ability(("Jace Beleren",1),loyalty).
cost(("Jace Beleren",1),put("loyalty",2)).
instruction(("Jace Beleren",1),1,game,might(cards)).
printed("Jace Beleren",ability(("Jace Beleren",2))).
ability(("Jace Beleren",2),loyalty).
targeted(("Jace Beleren",2)).
cost(("Jace Beleren",2),remove("loyalty",1)).
target(("Jace Beleren",2),1,1,1,player(everyone)).
instruction(("Jace Beleren",2),1,game,might(cards)).
printed("Jace Beleren",ability(("Jace Beleren",3))).
ability(("Jace Beleren",3),loyalty).
targeted(("Jace Beleren",3)).
cost(("Jace Beleren",3),remove("loyalty",10)).
target(("Jace Beleren",3),1,1,1,player(everyone)).
instruction(("Jace Beleren",3),1,game,might(cards)).
starts_with("Jace Beleren","loyalty",3).

card("Jace, Cunning Castaway").
legal("Jace, Cunning Castaway").
mana_value("Jace, Cunning Castaway",3).
cost_symbol("Jace, Cunning Castaway",1,u).
cost_symbol("Jace, Cunning Castaway",2,u).
identity("Jace, Cunning Castaway",u).
printed("Jace, Cunning Castaway",supertype(legendary)).
printed("Jace, Cunning Castaway",type(planeswalker)).
printed("Jace, Cunning Castaway",subtype(planeswalker,"Jace")).
printed("Jace, Cunning Castaway",color(u)).
printed("Jace, Cunning Castaway",ability(("Jace, Cunning Castaway",1))).
ability(("Jace, Cunning Castaway",1),loyalty).
cost(("Jace, Cunning Castaway",1),put("loyalty",1)).
instruction(("Jace, Cunning Castaway",1),1,future,might(damage)).
instruction(("Jace, Cunning Castaway",1),1,game,might(life)).
instruction(("Jace, Cunning Castaway",1),1,game,might(cards)).
printed("Jace, Cunning Castaway",ability(("Jace, Cunning Castaway",2))).
ability(("Jace, Cunning Castaway",2),loyalty).
cost(("Jace, Cunning Castaway",2),remove("loyalty",2)).
instruction(("Jace, Cunning Castaway",2),1,future,might(anything)).
printed("Jace, Cunning Castaway",ability(("Jace, Cunning Castaway",3))).
ability(("Jace, Cunning Castaway",3),loyalty).
cost(("Jace, Cunning Castaway",3),remove("loyalty",5)).
instruction(("Jace, Cunning Castaway",3),1,future,might(anything)).
starts_with("Jace, Cunning Castaway","loyalty",3).

card("Jace, Ingenious Mind-Mage").
legal("Jace, Ingenious Mind-Mage").
mana_value("Jace, Ingenious Mind-Mage",6).
cost_symbol("Jace, Ingenious Mind-Mage",1,u).
cost_symbol("Jace, Ingenious Mind-Mage",2,u).
identity("Jace, Ingenious Mind-Mage",u).
printed("Jace, Ingenious Mind-Mage",supertype(legendary)).
printed("Jace, Ingenious Mind-Mage",type(planeswalker)).
printed("Jace, Ingenious Mind-Mage",subtype(planeswalker,"Jace")).
printed("Jace, Ingenious Mind-Mage",color(u)).
printed("Jace, Ingenious Mind-Mage",ability(("Jace, Ingenious Mind-Mage",1))).
ability(("Jace, Ingenious Mind-Mage",1),loyalty).
cost(("Jace, Ingenious Mind-Mage",1),put("loyalty",1)).
instruction(("Jace, Ingenious Mind-Mage",1),1,game,draw).
printed("Jace, Ingenious Mind-Mage",ability(("Jace, Ingenious Mind-Mage",2))).
ability(("Jace, Ingenious Mind-Mage",2),loyalty).
cost(("Jace, Ingenious Mind-Mage",2),put("loyalty",1)).
instruction(("Jace, Ingenious Mind-Mage",2),1,each(filter(battlefield(you),type(creature))),untap).
printed("Jace, Ingenious Mind-Mage",ability(("Jace, Ingenious Mind-Mage",3))).
ability(("Jace, Ingenious Mind-Mage",3),loyalty).
targeted(("Jace, Ingenious Mind-Mage",3)).
lasting(("Jace, Ingenious Mind-Mage",3)).
continuous(("Jace, Ingenious Mind-Mage",3),1,filter(target,anything),always).
change(("Jace, Ingenious Mind-Mage",3),1,take_control).
cost(("Jace, Ingenious Mind-Mage",3),remove("loyalty",9)).
target(("Jace, Ingenious Mind-Mage",3),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace, Ingenious Mind-Mage",3),1,slot(1),seize(game)).
starts_with("Jace, Ingenious Mind-Mage","loyalty",5).

card("Jace, Memory Adept").
legal("Jace, Memory Adept").
mana_value("Jace, Memory Adept",5).
cost_symbol("Jace, Memory Adept",1,u).
cost_symbol("Jace, Memory Adept",2,u).
identity("Jace, Memory Adept",u).
printed("Jace, Memory Adept",supertype(legendary)).
printed("Jace, Memory Adept",type(planeswalker)).
printed("Jace, Memory Adept",subtype(planeswalker,"Jace")).
printed("Jace, Memory Adept",color(u)).
printed("Jace, Memory Adept",ability(("Jace, Memory Adept",1))).
ability(("Jace, Memory Adept",1),loyalty).
targeted(("Jace, Memory Adept",1)).
cost(("Jace, Memory Adept",1),put("loyalty",1)).
target(("Jace, Memory Adept",1),1,1,1,player(everyone)).
instruction(("Jace, Memory Adept",1),1,game,draw).
instruction(("Jace, Memory Adept",1),2,game,might(cards)).
printed("Jace, Memory Adept",ability(("Jace, Memory Adept",2))).
ability(("Jace, Memory Adept",2),loyalty).
targeted(("Jace, Memory Adept",2)).
target(("Jace, Memory Adept",2),1,1,1,player(everyone)).
instruction(("Jace, Memory Adept",2),1,game,might(cards)).
printed("Jace, Memory Adept",ability(("Jace, Memory Adept",3))).
ability(("Jace, Memory Adept",3),loyalty).
targeted(("Jace, Memory Adept",3)).
cost(("Jace, Memory Adept",3),remove("loyalty",7)).
target(("Jace, Memory Adept",3),1,0,many,player(everyone)).
instruction(("Jace, Memory Adept",3),1,game,might(cards)).
starts_with("Jace, Memory Adept","loyalty",4).

card("Jace, Mirror Mage").
legal("Jace, Mirror Mage").
mana_value("Jace, Mirror Mage",3).
cost_symbol("Jace, Mirror Mage",1,u).
cost_symbol("Jace, Mirror Mage",2,u).
identity("Jace, Mirror Mage",u).
printed("Jace, Mirror Mage",supertype(legendary)).
printed("Jace, Mirror Mage",type(planeswalker)).
printed("Jace, Mirror Mage",subtype(planeswalker,"Jace")).
printed("Jace, Mirror Mage",color(u)).
printed("Jace, Mirror Mage",keyword("kicker")).
printed("Jace, Mirror Mage",ability(("Jace, Mirror Mage",1))).
ability(("Jace, Mirror Mage",1),triggered).
triggers(("Jace, Mirror Mage",1),enters(filter(self,anything))).
triggers_if(("Jace, Mirror Mage",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Jace, Mirror Mage",1),1,future,might(anything)).
printed("Jace, Mirror Mage",ability(("Jace, Mirror Mage",2))).
ability(("Jace, Mirror Mage",2),loyalty).
cost(("Jace, Mirror Mage",2),put("loyalty",1)).
printed("Jace, Mirror Mage",ability(("Jace, Mirror Mage",3))).
ability(("Jace, Mirror Mage",3),loyalty).
instruction(("Jace, Mirror Mage",3),1,game,might(cards)).
instruction(("Jace, Mirror Mage",3),1,self,might(counters)).
instruction(("Jace, Mirror Mage",3),1,self,might(presence)).
starts_with("Jace, Mirror Mage","loyalty",4).

card("Jace Reawakened").
legal("Jace Reawakened").
mana_value("Jace Reawakened",2).
cost_symbol("Jace Reawakened",1,u).
cost_symbol("Jace Reawakened",2,u).
identity("Jace Reawakened",u).
printed("Jace Reawakened",supertype(legendary)).
printed("Jace Reawakened",type(planeswalker)).
printed("Jace Reawakened",subtype(planeswalker,"Jace")).
printed("Jace Reawakened",color(u)).
printed("Jace Reawakened",ability(("Jace Reawakened",1))).
ability(("Jace Reawakened",1),static).
on_casting(("Jace Reawakened",1)).
restriction(("Jace Reawakened",1),only_if(unknown)).
printed("Jace Reawakened",ability(("Jace Reawakened",2))).
ability(("Jace Reawakened",2),loyalty).
cost(("Jace Reawakened",2),put("loyalty",1)).
instruction(("Jace Reawakened",2),1,game,draw).
instruction(("Jace Reawakened",2),2,game,might(cards)).
printed("Jace Reawakened",ability(("Jace Reawakened",3))).
ability(("Jace Reawakened",3),loyalty).
cost(("Jace Reawakened",3),put("loyalty",1)).
instruction(("Jace Reawakened",3),1,game,might(cards)).
instruction(("Jace Reawakened",3),1,self,might(traits)).
instruction(("Jace Reawakened",3),1,self,might(size)).
instruction(("Jace Reawakened",3),1,self,might(presence)).
instruction(("Jace Reawakened",3),1,self,might(counters)).
printed("Jace Reawakened",ability(("Jace Reawakened",4))).
ability(("Jace Reawakened",4),loyalty).
cost(("Jace Reawakened",4),remove("loyalty",6)).
instruction(("Jace Reawakened",4),1,future,might(anything)).
starts_with("Jace Reawakened","loyalty",3).

card("Jace, Telepath Unbound").
legal("Jace, Telepath Unbound").
mana_value("Jace, Telepath Unbound",2).
costless("Jace, Telepath Unbound").
identity("Jace, Telepath Unbound",u).
printed("Jace, Telepath Unbound",supertype(legendary)).
printed("Jace, Telepath Unbound",type(planeswalker)).
printed("Jace, Telepath Unbound",subtype(planeswalker,"Jace")).
printed("Jace, Telepath Unbound",color(u)).
printed("Jace, Telepath Unbound",ability(("Jace, Telepath Unbound",1))).
ability(("Jace, Telepath Unbound",1),loyalty).
targeted(("Jace, Telepath Unbound",1)).
lasting(("Jace, Telepath Unbound",1)).
continuous(("Jace, Telepath Unbound",1),1,filter(target,anything),always).
change(("Jace, Telepath Unbound",1),1,boost(-2,0)).
cost(("Jace, Telepath Unbound",1),put("loyalty",1)).
target(("Jace, Telepath Unbound",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace, Telepath Unbound",1),1,slot(1),might(size)).
instruction(("Jace, Telepath Unbound",1),1,slot(1),might(presence)).
printed("Jace, Telepath Unbound",ability(("Jace, Telepath Unbound",2))).
ability(("Jace, Telepath Unbound",2),loyalty).
targeted(("Jace, Telepath Unbound",2)).
cost(("Jace, Telepath Unbound",2),remove("loyalty",3)).
target(("Jace, Telepath Unbound",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Jace, Telepath Unbound",2),1,future,might(anything)).
printed("Jace, Telepath Unbound",ability(("Jace, Telepath Unbound",3))).
ability(("Jace, Telepath Unbound",3),loyalty).
cost(("Jace, Telepath Unbound",3),remove("loyalty",9)).
instruction(("Jace, Telepath Unbound",3),1,future,might(anything)).
starts_with("Jace, Telepath Unbound","loyalty",5).
face_of("Jace, Telepath Unbound","Jace, Vryn's Prodigy // Jace, Telepath Unbound",2).

card("Jace, Telepath Unbound Emblem").
token_card("Jace, Telepath Unbound Emblem").
printed("Jace, Telepath Unbound Emblem",ability(("Jace, Telepath Unbound Emblem",1))).
ability(("Jace, Telepath Unbound Emblem",1),triggered).

card("Jace, the Living Guildpact").
legal("Jace, the Living Guildpact").
mana_value("Jace, the Living Guildpact",4).
cost_symbol("Jace, the Living Guildpact",1,u).
cost_symbol("Jace, the Living Guildpact",2,u).
identity("Jace, the Living Guildpact",u).
printed("Jace, the Living Guildpact",supertype(legendary)).
printed("Jace, the Living Guildpact",type(planeswalker)).
printed("Jace, the Living Guildpact",subtype(planeswalker,"Jace")).
printed("Jace, the Living Guildpact",color(u)).
printed("Jace, the Living Guildpact",ability(("Jace, the Living Guildpact",1))).
ability(("Jace, the Living Guildpact",1),loyalty).
cost(("Jace, the Living Guildpact",1),put("loyalty",1)).
instruction(("Jace, the Living Guildpact",1),1,game,might(cards)).
printed("Jace, the Living Guildpact",ability(("Jace, the Living Guildpact",2))).
ability(("Jace, the Living Guildpact",2),loyalty).
targeted(("Jace, the Living Guildpact",2)).
cost(("Jace, the Living Guildpact",2),remove("loyalty",3)).
target(("Jace, the Living Guildpact",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Jace, the Living Guildpact",2),1,not_source).
instruction(("Jace, the Living Guildpact",2),1,slot(1),move(bounce)).
printed("Jace, the Living Guildpact",ability(("Jace, the Living Guildpact",3))).
ability(("Jace, the Living Guildpact",3),loyalty).
cost(("Jace, the Living Guildpact",3),remove("loyalty",8)).
instruction(("Jace, the Living Guildpact",3),1,game,might(cards)).
instruction(("Jace, the Living Guildpact",3),2,game,draw).
starts_with("Jace, the Living Guildpact","loyalty",5).

card("Jace, the Mind Sculptor").
legal("Jace, the Mind Sculptor").
mana_value("Jace, the Mind Sculptor",4).
cost_symbol("Jace, the Mind Sculptor",1,u).
cost_symbol("Jace, the Mind Sculptor",2,u).
identity("Jace, the Mind Sculptor",u).
printed("Jace, the Mind Sculptor",supertype(legendary)).
printed("Jace, the Mind Sculptor",type(planeswalker)).
printed("Jace, the Mind Sculptor",subtype(planeswalker,"Jace")).
printed("Jace, the Mind Sculptor",color(u)).
printed("Jace, the Mind Sculptor",ability(("Jace, the Mind Sculptor",1))).
ability(("Jace, the Mind Sculptor",1),loyalty).
targeted(("Jace, the Mind Sculptor",1)).
cost(("Jace, the Mind Sculptor",1),put("loyalty",2)).
target(("Jace, the Mind Sculptor",1),1,1,1,player(everyone)).
instruction(("Jace, the Mind Sculptor",1),1,game,might(cards)).
printed("Jace, the Mind Sculptor",ability(("Jace, the Mind Sculptor",2))).
ability(("Jace, the Mind Sculptor",2),loyalty).
instruction(("Jace, the Mind Sculptor",2),1,game,draw).
instruction(("Jace, the Mind Sculptor",2),2,game,might(cards)).
printed("Jace, the Mind Sculptor",ability(("Jace, the Mind Sculptor",3))).
ability(("Jace, the Mind Sculptor",3),loyalty).
targeted(("Jace, the Mind Sculptor",3)).
cost(("Jace, the Mind Sculptor",3),remove("loyalty",1)).
target(("Jace, the Mind Sculptor",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace, the Mind Sculptor",3),1,slot(1),move(bounce)).
printed("Jace, the Mind Sculptor",ability(("Jace, the Mind Sculptor",4))).
ability(("Jace, the Mind Sculptor",4),loyalty).
targeted(("Jace, the Mind Sculptor",4)).
cost(("Jace, the Mind Sculptor",4),remove("loyalty",12)).
target(("Jace, the Mind Sculptor",4),1,1,1,player(everyone)).
instruction(("Jace, the Mind Sculptor",4),1,slot(1),might(presence)).
instruction(("Jace, the Mind Sculptor",4),1,game,might(cards)).
starts_with("Jace, the Mind Sculptor","loyalty",3).

card("Jace, the Perfected Mind").
legal("Jace, the Perfected Mind").
mana_value("Jace, the Perfected Mind",4).
cost_symbol("Jace, the Perfected Mind",1,u).
cost_symbol("Jace, the Perfected Mind",2,u).
identity("Jace, the Perfected Mind",u).
printed("Jace, the Perfected Mind",supertype(legendary)).
printed("Jace, the Perfected Mind",type(planeswalker)).
printed("Jace, the Perfected Mind",subtype(planeswalker,"Jace")).
printed("Jace, the Perfected Mind",color(u)).
printed("Jace, the Perfected Mind",keyword("compleated")).
printed("Jace, the Perfected Mind",ability(("Jace, the Perfected Mind",1))).
ability(("Jace, the Perfected Mind",1),loyalty).
targeted(("Jace, the Perfected Mind",1)).
lasting(("Jace, the Perfected Mind",1)).
continuous(("Jace, the Perfected Mind",1),1,filter(target,anything),always).
change(("Jace, the Perfected Mind",1),1,boost(-3,0)).
cost(("Jace, the Perfected Mind",1),put("loyalty",1)).
target(("Jace, the Perfected Mind",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace, the Perfected Mind",1),1,slot(1),might(size)).
instruction(("Jace, the Perfected Mind",1),1,slot(1),might(presence)).
printed("Jace, the Perfected Mind",ability(("Jace, the Perfected Mind",2))).
ability(("Jace, the Perfected Mind",2),loyalty).
targeted(("Jace, the Perfected Mind",2)).
cost(("Jace, the Perfected Mind",2),remove("loyalty",2)).
target(("Jace, the Perfected Mind",2),1,1,1,player(everyone)).
instruction(("Jace, the Perfected Mind",2),1,game,might(cards)).
printed("Jace, the Perfected Mind",ability(("Jace, the Perfected Mind",3))).
ability(("Jace, the Perfected Mind",3),loyalty).
targeted(("Jace, the Perfected Mind",3)).
cost(("Jace, the Perfected Mind",3),x).
cost(("Jace, the Perfected Mind",3),remove("loyalty",x)).
target(("Jace, the Perfected Mind",3),1,1,1,player(everyone)).
instruction(("Jace, the Perfected Mind",3),1,game,might(cards)).
starts_with("Jace, the Perfected Mind","loyalty",5).

card("Jace, Unraveler of Secrets").
legal("Jace, Unraveler of Secrets").
mana_value("Jace, Unraveler of Secrets",5).
cost_symbol("Jace, Unraveler of Secrets",1,u).
cost_symbol("Jace, Unraveler of Secrets",2,u).
identity("Jace, Unraveler of Secrets",u).
printed("Jace, Unraveler of Secrets",supertype(legendary)).
printed("Jace, Unraveler of Secrets",type(planeswalker)).
printed("Jace, Unraveler of Secrets",subtype(planeswalker,"Jace")).
printed("Jace, Unraveler of Secrets",color(u)).
printed("Jace, Unraveler of Secrets",ability(("Jace, Unraveler of Secrets",1))).
ability(("Jace, Unraveler of Secrets",1),loyalty).
cost(("Jace, Unraveler of Secrets",1),put("loyalty",1)).
instruction(("Jace, Unraveler of Secrets",1),1,game,draw).
printed("Jace, Unraveler of Secrets",ability(("Jace, Unraveler of Secrets",2))).
ability(("Jace, Unraveler of Secrets",2),loyalty).
targeted(("Jace, Unraveler of Secrets",2)).
cost(("Jace, Unraveler of Secrets",2),remove("loyalty",2)).
target(("Jace, Unraveler of Secrets",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace, Unraveler of Secrets",2),1,slot(1),move(bounce)).
printed("Jace, Unraveler of Secrets",ability(("Jace, Unraveler of Secrets",3))).
ability(("Jace, Unraveler of Secrets",3),loyalty).
cost(("Jace, Unraveler of Secrets",3),remove("loyalty",8)).
instruction(("Jace, Unraveler of Secrets",3),1,future,might(anything)).
starts_with("Jace, Unraveler of Secrets","loyalty",5).

card("Jace, Unraveler of Secrets Emblem").
token_card("Jace, Unraveler of Secrets Emblem").
printed("Jace, Unraveler of Secrets Emblem",ability(("Jace, Unraveler of Secrets Emblem",1))).
ability(("Jace, Unraveler of Secrets Emblem",1),triggered).

card("Jace, Vryn's Prodigy").
legal("Jace, Vryn's Prodigy").
printed_size("Jace, Vryn's Prodigy",0,2).
mana_value("Jace, Vryn's Prodigy",2).
cost_symbol("Jace, Vryn's Prodigy",1,u).
identity("Jace, Vryn's Prodigy",u).
printed("Jace, Vryn's Prodigy",supertype(legendary)).
printed("Jace, Vryn's Prodigy",type(creature)).
printed("Jace, Vryn's Prodigy",subtype(creature,"Human")).
printed("Jace, Vryn's Prodigy",subtype(creature,"Wizard")).
printed("Jace, Vryn's Prodigy",color(u)).
printed("Jace, Vryn's Prodigy",ability(("Jace, Vryn's Prodigy",1))).
ability(("Jace, Vryn's Prodigy",1),activated).
tap_cost(("Jace, Vryn's Prodigy",1)).
instruction(("Jace, Vryn's Prodigy",1),1,game,draw).
instruction(("Jace, Vryn's Prodigy",1),2,game,might(cards)).
instruction(("Jace, Vryn's Prodigy",1),3,future,might(anything)).
guard(("Jace, Vryn's Prodigy",1),3,only_if(at_least(count(filter(graveyard(you),anything)),5))).
face_of("Jace, Vryn's Prodigy","Jace, Vryn's Prodigy // Jace, Telepath Unbound",1).

card("Jace, Wielder of Mysteries").
legal("Jace, Wielder of Mysteries").
mana_value("Jace, Wielder of Mysteries",4).
cost_symbol("Jace, Wielder of Mysteries",1,u).
cost_symbol("Jace, Wielder of Mysteries",2,u).
cost_symbol("Jace, Wielder of Mysteries",3,u).
identity("Jace, Wielder of Mysteries",u).
printed("Jace, Wielder of Mysteries",supertype(legendary)).
printed("Jace, Wielder of Mysteries",type(planeswalker)).
printed("Jace, Wielder of Mysteries",subtype(planeswalker,"Jace")).
printed("Jace, Wielder of Mysteries",color(u)).
printed("Jace, Wielder of Mysteries",ability(("Jace, Wielder of Mysteries",1))).
ability(("Jace, Wielder of Mysteries",1),static).
printed("Jace, Wielder of Mysteries",ability(("Jace, Wielder of Mysteries",2))).
ability(("Jace, Wielder of Mysteries",2),loyalty).
targeted(("Jace, Wielder of Mysteries",2)).
cost(("Jace, Wielder of Mysteries",2),put("loyalty",1)).
target(("Jace, Wielder of Mysteries",2),1,1,1,player(everyone)).
instruction(("Jace, Wielder of Mysteries",2),1,game,might(cards)).
instruction(("Jace, Wielder of Mysteries",2),2,game,draw).
printed("Jace, Wielder of Mysteries",ability(("Jace, Wielder of Mysteries",3))).
ability(("Jace, Wielder of Mysteries",3),loyalty).
cost(("Jace, Wielder of Mysteries",3),remove("loyalty",8)).
instruction(("Jace, Wielder of Mysteries",3),1,game,draw).
instruction(("Jace, Wielder of Mysteries",3),2,game,might(rules)).
starts_with("Jace, Wielder of Mysteries","loyalty",4).

card("Jace's Archivist").
legal("Jace's Archivist").
printed_size("Jace's Archivist",2,2).
mana_value("Jace's Archivist",3).
cost_symbol("Jace's Archivist",1,u).
cost_symbol("Jace's Archivist",2,u).
identity("Jace's Archivist",u).
printed("Jace's Archivist",type(creature)).
printed("Jace's Archivist",subtype(creature,"Vedalken")).
printed("Jace's Archivist",subtype(creature,"Wizard")).
printed("Jace's Archivist",color(u)).
printed("Jace's Archivist",ability(("Jace's Archivist",1))).
ability(("Jace's Archivist",1),activated).
tap_cost(("Jace's Archivist",1)).
instruction(("Jace's Archivist",1),1,game,might(cards)).

card("Jace's Defeat").
legal("Jace's Defeat").
mana_value("Jace's Defeat",2).
cost_symbol("Jace's Defeat",1,u).
identity("Jace's Defeat",u).
printed("Jace's Defeat",type(instant)).
printed("Jace's Defeat",color(u)).
printed("Jace's Defeat",ability(("Jace's Defeat",1))).
ability(("Jace's Defeat",1),spell).
targeted(("Jace's Defeat",1)).
target(("Jace's Defeat",1),1,1,1,spell(everyone,filter(self,color(u)))).
instruction(("Jace's Defeat",1),1,slot(1),cancel).

card("Jace's Erasure").
legal("Jace's Erasure").
mana_value("Jace's Erasure",2).
cost_symbol("Jace's Erasure",1,u).
identity("Jace's Erasure",u).
printed("Jace's Erasure",type(enchantment)).
printed("Jace's Erasure",color(u)).
printed("Jace's Erasure",ability(("Jace's Erasure",1))).
ability(("Jace's Erasure",1),triggered).
targeted(("Jace's Erasure",1)).
may_trigger(("Jace's Erasure",1),drawing).
may_trigger(("Jace's Erasure",1),turn_begins(you)).
target(("Jace's Erasure",1),1,1,1,player(everyone)).
instruction(("Jace's Erasure",1),1,game,might(cards)).

card("Jace's Ingenuity").
legal("Jace's Ingenuity").
mana_value("Jace's Ingenuity",5).
cost_symbol("Jace's Ingenuity",1,u).
cost_symbol("Jace's Ingenuity",2,u).
identity("Jace's Ingenuity",u).
printed("Jace's Ingenuity",type(instant)).
printed("Jace's Ingenuity",color(u)).
printed("Jace's Ingenuity",ability(("Jace's Ingenuity",1))).
ability(("Jace's Ingenuity",1),spell).
instruction(("Jace's Ingenuity",1),1,game,draw).

card("Jace's Mindseeker").
legal("Jace's Mindseeker").
printed_size("Jace's Mindseeker",4,4).
mana_value("Jace's Mindseeker",6).
cost_symbol("Jace's Mindseeker",1,u).
cost_symbol("Jace's Mindseeker",2,u).
identity("Jace's Mindseeker",u).
printed("Jace's Mindseeker",type(creature)).
printed("Jace's Mindseeker",subtype(creature,"Fish")).
printed("Jace's Mindseeker",subtype(creature,"Illusion")).
printed("Jace's Mindseeker",color(u)).
printed("Jace's Mindseeker",keyword("flying")).
printed("Jace's Mindseeker",ability(("Jace's Mindseeker",1))).
ability(("Jace's Mindseeker",1),triggered).
targeted(("Jace's Mindseeker",1)).
triggers(("Jace's Mindseeker",1),enters(filter(self,anything))).
target(("Jace's Mindseeker",1),1,1,1,player(opponents)).
instruction(("Jace's Mindseeker",1),1,future,might(anything)).

card("Jace's Phantasm").
legal("Jace's Phantasm").
printed_size("Jace's Phantasm",1,1).
mana_value("Jace's Phantasm",1).
cost_symbol("Jace's Phantasm",1,u).
identity("Jace's Phantasm",u).
printed("Jace's Phantasm",type(creature)).
printed("Jace's Phantasm",subtype(creature,"Illusion")).
printed("Jace's Phantasm",color(u)).
printed("Jace's Phantasm",keyword("flying")).
printed("Jace's Phantasm",ability(("Jace's Phantasm",1))).
ability(("Jace's Phantasm",1),static).
unmodelled(("Jace's Phantasm",1),size,filter(self,anything)).

card("Jace's Projection").
legal("Jace's Projection").
printed_size("Jace's Projection",2,2).
mana_value("Jace's Projection",4).
cost_symbol("Jace's Projection",1,u).
cost_symbol("Jace's Projection",2,u).
identity("Jace's Projection",u).
printed("Jace's Projection",type(creature)).
printed("Jace's Projection",subtype(creature,"Wizard")).
printed("Jace's Projection",subtype(creature,"Illusion")).
printed("Jace's Projection",color(u)).
printed("Jace's Projection",ability(("Jace's Projection",1))).
ability(("Jace's Projection",1),triggered).
may_trigger(("Jace's Projection",1),drawing).
may_trigger(("Jace's Projection",1),turn_begins(you)).
instruction(("Jace's Projection",1),1,self,put("+1/+1",1)).
printed("Jace's Projection",ability(("Jace's Projection",2))).
ability(("Jace's Projection",2),activated).
targeted(("Jace's Projection",2)).
target(("Jace's Projection",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(planeswalker,"Jace"),type(planeswalker))))).
instruction(("Jace's Projection",2),1,slot(1),put("loyalty",1)).

card("Jace's Ruse").
legal("Jace's Ruse").
mana_value("Jace's Ruse",5).
cost_symbol("Jace's Ruse",1,u).
cost_symbol("Jace's Ruse",2,u).
identity("Jace's Ruse",u).
printed("Jace's Ruse",type(sorcery)).
printed("Jace's Ruse",color(u)).
printed("Jace's Ruse",ability(("Jace's Ruse",1))).
ability(("Jace's Ruse",1),spell).
targeted(("Jace's Ruse",1)).
target(("Jace's Ruse",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace's Ruse",1),1,slot(1),move(bounce)).
instruction(("Jace's Ruse",1),2,game,might(cards)).

card("Jace's Sanctum").
legal("Jace's Sanctum").
mana_value("Jace's Sanctum",4).
cost_symbol("Jace's Sanctum",1,u).
identity("Jace's Sanctum",u).
printed("Jace's Sanctum",type(enchantment)).
printed("Jace's Sanctum",color(u)).
printed("Jace's Sanctum",ability(("Jace's Sanctum",1))).
ability(("Jace's Sanctum",1),static).
printed("Jace's Sanctum",ability(("Jace's Sanctum",2))).
ability(("Jace's Sanctum",2),triggered).
triggers(("Jace's Sanctum",2),cast(you,filter(self,either(type(instant),type(sorcery))))).

card("Jace's Scrutiny").
legal("Jace's Scrutiny").
mana_value("Jace's Scrutiny",2).
cost_symbol("Jace's Scrutiny",1,u).
identity("Jace's Scrutiny",u).
printed("Jace's Scrutiny",type(instant)).
printed("Jace's Scrutiny",color(u)).
printed("Jace's Scrutiny",ability(("Jace's Scrutiny",1))).
ability(("Jace's Scrutiny",1),spell).
targeted(("Jace's Scrutiny",1)).
lasting(("Jace's Scrutiny",1)).
continuous(("Jace's Scrutiny",1),1,filter(target,anything),always).
change(("Jace's Scrutiny",1),1,boost(-4,0)).
target(("Jace's Scrutiny",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jace's Scrutiny",1),1,slot(1),boost(-4,0)).
instruction(("Jace's Scrutiny",1),2,game,might(newcomers)).

card("Jace's Sentinel").
legal("Jace's Sentinel").
printed_size("Jace's Sentinel",1,3).
mana_value("Jace's Sentinel",2).
cost_symbol("Jace's Sentinel",1,u).
identity("Jace's Sentinel",u).
printed("Jace's Sentinel",type(creature)).
printed("Jace's Sentinel",subtype(creature,"Merfolk")).
printed("Jace's Sentinel",subtype(creature,"Warrior")).
printed("Jace's Sentinel",color(u)).
printed("Jace's Sentinel",ability(("Jace's Sentinel",1))).
ability(("Jace's Sentinel",1),static).
continuous(("Jace's Sentinel",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Jace"),type(planeswalker))))).
change(("Jace's Sentinel",1),1,boost(1,0)).

card("Jace's Triumph").
legal("Jace's Triumph").
mana_value("Jace's Triumph",3).
cost_symbol("Jace's Triumph",1,u).
identity("Jace's Triumph",u).
printed("Jace's Triumph",type(sorcery)).
printed("Jace's Triumph",color(u)).
printed("Jace's Triumph",ability(("Jace's Triumph",1))).
ability(("Jace's Triumph",1),spell).
instruction(("Jace's Triumph",1),1,game,might(cards)).

card("Jack-in-the-Mox").
identity("Jack-in-the-Mox",w).
identity("Jack-in-the-Mox",u).
identity("Jack-in-the-Mox",b).
identity("Jack-in-the-Mox",r).
identity("Jack-in-the-Mox",g).
printed("Jack-in-the-Mox",type(artifact)).
printed("Jack-in-the-Mox",ability(("Jack-in-the-Mox",1))).
ability(("Jack-in-the-Mox",1),activated).
tap_cost(("Jack-in-the-Mox",1)).
unmodelled(("Jack-in-the-Mox",1),mana,filter(self,anything)).
instruction(("Jack-in-the-Mox",1),1,all,might(traits)).
instruction(("Jack-in-the-Mox",1),1,self,might(presence)).
instruction(("Jack-in-the-Mox",1),1,game,might(cards)).
instruction(("Jack-in-the-Mox",1),1,game,might(life)).
instruction(("Jack-in-the-Mox",1),1,game,might(mana)).

card("Jack-o'-Lantern").
legal("Jack-o'-Lantern").
mana_value("Jack-o'-Lantern",1).
printed("Jack-o'-Lantern",type(artifact)).
printed("Jack-o'-Lantern",ability(("Jack-o'-Lantern",1))).
ability(("Jack-o'-Lantern",1),activated).
tap_cost(("Jack-o'-Lantern",1)).
targeted(("Jack-o'-Lantern",1)).
cost(("Jack-o'-Lantern",1),give(sacrifice,1,filter(self,anything))).
target(("Jack-o'-Lantern",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Jack-o'-Lantern",1),1,slot(1),move(exile)).
instruction(("Jack-o'-Lantern",1),2,game,draw).
printed("Jack-o'-Lantern",ability(("Jack-o'-Lantern",2))).
ability(("Jack-o'-Lantern",2),activated).
adds(("Jack-o'-Lantern",2),mana(any_color,1)).
cost(("Jack-o'-Lantern",2),give(exile,1,filter(self,anything))).
restriction(("Jack-o'-Lantern",2),elsewhere).

card("Jack of Hearts, Volatile Hero").
printed_size("Jack of Hearts, Volatile Hero",2,2).
mana_value("Jack of Hearts, Volatile Hero",3).
cost_symbol("Jack of Hearts, Volatile Hero",1,r).
cost_symbol("Jack of Hearts, Volatile Hero",2,r).
identity("Jack of Hearts, Volatile Hero",r).
printed("Jack of Hearts, Volatile Hero",supertype(legendary)).
printed("Jack of Hearts, Volatile Hero",type(creature)).
printed("Jack of Hearts, Volatile Hero",subtype(creature,"Alien")).
printed("Jack of Hearts, Volatile Hero",subtype(creature,"Human")).
printed("Jack of Hearts, Volatile Hero",subtype(creature,"Hero")).
printed("Jack of Hearts, Volatile Hero",color(r)).
printed("Jack of Hearts, Volatile Hero",keyword("flying")).
printed("Jack of Hearts, Volatile Hero",keyword("haste")).
printed("Jack of Hearts, Volatile Hero",ability(("Jack of Hearts, Volatile Hero",1))).
ability(("Jack of Hearts, Volatile Hero",1),triggered).
triggers(("Jack of Hearts, Volatile Hero",1),dies(filter(self,anything))).
instruction(("Jack of Hearts, Volatile Hero",1),1,all,might(damage)).
instruction(("Jack of Hearts, Volatile Hero",1),1,game,might(life)).
printed("Jack of Hearts, Volatile Hero",ability(("Jack of Hearts, Volatile Hero",2))).
ability(("Jack of Hearts, Volatile Hero",2),activated).
restriction(("Jack of Hearts, Volatile Hero",2),once).
instruction(("Jack of Hearts, Volatile Hero",2),1,game,might(cards)).
instruction(("Jack of Hearts, Volatile Hero",2),2,game,draw).
instruction(("Jack of Hearts, Volatile Hero",2),3,self,put("+1/+1",2)).

card("Jackal Familiar").
legal("Jackal Familiar").
printed_size("Jackal Familiar",2,2).
mana_value("Jackal Familiar",1).
cost_symbol("Jackal Familiar",1,r).
identity("Jackal Familiar",r).
printed("Jackal Familiar",type(creature)).
printed("Jackal Familiar",subtype(creature,"Jackal")).
printed("Jackal Familiar",color(r)).
printed("Jackal Familiar",ability(("Jackal Familiar",1))).
ability(("Jackal Familiar",1),static).

card("Jackal, Genius Geneticist").
legal("Jackal, Genius Geneticist").
printed_size("Jackal, Genius Geneticist",1,1).
mana_value("Jackal, Genius Geneticist",2).
cost_symbol("Jackal, Genius Geneticist",1,g).
cost_symbol("Jackal, Genius Geneticist",2,u).
identity("Jackal, Genius Geneticist",u).
identity("Jackal, Genius Geneticist",g).
printed("Jackal, Genius Geneticist",supertype(legendary)).
printed("Jackal, Genius Geneticist",type(creature)).
printed("Jackal, Genius Geneticist",subtype(creature,"Human")).
printed("Jackal, Genius Geneticist",subtype(creature,"Scientist")).
printed("Jackal, Genius Geneticist",subtype(creature,"Villain")).
printed("Jackal, Genius Geneticist",color(u)).
printed("Jackal, Genius Geneticist",color(g)).
printed("Jackal, Genius Geneticist",keyword("trample")).
printed("Jackal, Genius Geneticist",ability(("Jackal, Genius Geneticist",1))).
ability(("Jackal, Genius Geneticist",1),triggered).
lasting(("Jackal, Genius Geneticist",1)).
unmodelled(("Jackal, Genius Geneticist",1),supertype(legendary),filter(battlefield(everyone),anything)).
may_trigger(("Jackal, Genius Geneticist",1),cast(you,filter(self,anything))).
instruction(("Jackal, Genius Geneticist",1),1,future,might(anything)).
instruction(("Jackal, Genius Geneticist",1),2,self,put("+1/+1",1)).

card("Jackal Pup").
legal("Jackal Pup").
printed_size("Jackal Pup",2,1).
mana_value("Jackal Pup",1).
cost_symbol("Jackal Pup",1,r).
identity("Jackal Pup",r).
printed("Jackal Pup",type(creature)).
printed("Jackal Pup",subtype(creature,"Jackal")).
printed("Jackal Pup",color(r)).
printed("Jackal Pup",ability(("Jackal Pup",1))).
ability(("Jackal Pup",1),triggered).
may_trigger(("Jackal Pup",1),damage).
instruction(("Jackal Pup",1),1,all,might(damage)).
instruction(("Jackal Pup",1),1,game,might(life)).

card("Jackalope Herd").
legal("Jackalope Herd").
printed_size("Jackalope Herd",4,5).
mana_value("Jackalope Herd",4).
cost_symbol("Jackalope Herd",1,g).
identity("Jackalope Herd",g).
printed("Jackalope Herd",type(creature)).
printed("Jackalope Herd",subtype(creature,"Rabbit")).
printed("Jackalope Herd",subtype(creature,"Beast")).
printed("Jackalope Herd",color(g)).
printed("Jackalope Herd",ability(("Jackalope Herd",1))).
ability(("Jackalope Herd",1),triggered).
triggers(("Jackalope Herd",1),cast(you,filter(self,anything))).
instruction(("Jackalope Herd",1),1,self,move(bounce)).

card("Jackdaw").
legal("Jackdaw").
printed_size("Jackdaw",4,4).
mana_value("Jackdaw",3).
cost_symbol("Jackdaw",1,u).
cost_symbol("Jackdaw",2,r).
identity("Jackdaw",u).
identity("Jackdaw",r).
printed("Jackdaw",supertype(legendary)).
printed("Jackdaw",type(artifact)).
printed("Jackdaw",subtype(artifact,"Vehicle")).
printed("Jackdaw",color(u)).
printed("Jackdaw",color(r)).
printed("Jackdaw",keyword("crew")).
printed("Jackdaw",ability(("Jackdaw",1))).
ability(("Jackdaw",1),triggered).
printed("Jackdaw",ability(("Jackdaw",2))).
ability(("Jackdaw",2),activated).
lasting(("Jackdaw",2)).
on_source(("Jackdaw",2)).
continuous(("Jackdaw",2),1,filter(target,anything),always).
change(("Jackdaw",2),1,add(type(artifact))).
change(("Jackdaw",2),1,add(type(creature))).
cost(("Jackdaw",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Jackdaw",2),1,self,begin(turn)).
instruction(("Jackdaw",2),1,self,otherwise(brief(traits))).
instruction(("Jackdaw",2),1,self,otherwise(brief(size))).
instruction(("Jackdaw",2),1,self,otherwise(presence)).
instruction(("Jackdaw",2),1,self,otherwise(counters)).

card("Jackdaw Savior").
legal("Jackdaw Savior").
printed_size("Jackdaw Savior",3,1).
mana_value("Jackdaw Savior",3).
cost_symbol("Jackdaw Savior",1,w).
identity("Jackdaw Savior",w).
printed("Jackdaw Savior",type(creature)).
printed("Jackdaw Savior",subtype(creature,"Bird")).
printed("Jackdaw Savior",subtype(creature,"Cleric")).
printed("Jackdaw Savior",color(w)).
printed("Jackdaw Savior",keyword("flying")).
printed("Jackdaw Savior",ability(("Jackdaw Savior",1))).
ability(("Jackdaw Savior",1),triggered).
targeted(("Jackdaw Savior",1)).
triggers(("Jackdaw Savior",1),dies(filter(self,anything))).
triggers(("Jackdaw Savior",1),dies(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
target(("Jackdaw Savior",1),1,1,1,roughly(card(unknown))).
target_limit(("Jackdaw Savior",1),1,not_source).
instruction(("Jackdaw Savior",1),1,future,might(anything)).

card("Jacked Rabbit").
legal("Jacked Rabbit").
printed_size("Jacked Rabbit",1,2).
mana_value("Jacked Rabbit",2).
cost_symbol("Jacked Rabbit",1,w).
identity("Jacked Rabbit",w).
printed("Jacked Rabbit",type(creature)).
printed("Jacked Rabbit",subtype(creature,"Rabbit")).
printed("Jacked Rabbit",subtype(creature,"Warrior")).
printed("Jacked Rabbit",color(w)).
printed("Jacked Rabbit",keyword("ravenous")).
printed("Jacked Rabbit",ability(("Jacked Rabbit",1))).
ability(("Jacked Rabbit",1),triggered).
x_symbols("Jacked Rabbit",1).
starts_with("Jacked Rabbit","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Jackhammer").
legal("Jackhammer").
mana_value("Jackhammer",2).
cost_symbol("Jackhammer",1,r).
identity("Jackhammer",r).
printed("Jackhammer",type(artifact)).
printed("Jackhammer",subtype(artifact,"Equipment")).
printed("Jackhammer",color(r)).
printed("Jackhammer",keyword("equip")).
printed("Jackhammer",ability(("Jackhammer",1))).
ability(("Jackhammer",1),static).
continuous(("Jackhammer",1),1,filter(attached,anything),always).
change(("Jackhammer",1),1,boost(2,0)).
printed("Jackhammer",ability(("Jackhammer",2))).
ability(("Jackhammer",2),activated).
targeted(("Jackhammer",2)).
target(("Jackhammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jackhammer",2),1,slot(1),attach).

card("Jackknight").
printed_size("Jackknight",1,1).
mana_value("Jackknight",2).
cost_symbol("Jackknight",1,w).
identity("Jackknight",w).
printed("Jackknight",type(artifact)).
printed("Jackknight",type(creature)).
printed("Jackknight",subtype(creature,"Cyborg")).
printed("Jackknight",subtype(creature,"Knight")).
printed("Jackknight",color(w)).
printed("Jackknight",ability(("Jackknight",1))).
ability(("Jackknight",1),triggered).
lasting(("Jackknight",1)).
on_source(("Jackknight",1)).
continuous(("Jackknight",1),1,filter(target,anything),always).
change(("Jackknight",1),1,add(keyword("lifelink"))).
triggers(("Jackknight",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Jackknight",1),1,self,put("+1/+1",1)).
instruction(("Jackknight",1),2,future,might(anything)).

card("Jacob Frye").
legal("Jacob Frye").
printed_size("Jacob Frye",3,2).
mana_value("Jacob Frye",3).
cost_symbol("Jacob Frye",1,b).
identity("Jacob Frye",b).
printed("Jacob Frye",supertype(legendary)).
printed("Jacob Frye",type(creature)).
printed("Jacob Frye",subtype(creature,"Human")).
printed("Jacob Frye",subtype(creature,"Assassin")).
printed("Jacob Frye",color(b)).
printed("Jacob Frye",keyword("partner")).
printed("Jacob Frye",ability(("Jacob Frye",1))).
ability(("Jacob Frye",1),triggered).
targeted(("Jacob Frye",1)).

card("Jacob Hauken, Inspector").
legal("Jacob Hauken, Inspector").
printed_size("Jacob Hauken, Inspector",0,2).
mana_value("Jacob Hauken, Inspector",2).
cost_symbol("Jacob Hauken, Inspector",1,u).
identity("Jacob Hauken, Inspector",u).
printed("Jacob Hauken, Inspector",supertype(legendary)).
printed("Jacob Hauken, Inspector",type(creature)).
printed("Jacob Hauken, Inspector",subtype(creature,"Human")).
printed("Jacob Hauken, Inspector",subtype(creature,"Advisor")).
printed("Jacob Hauken, Inspector",color(u)).
printed("Jacob Hauken, Inspector",ability(("Jacob Hauken, Inspector",1))).
ability(("Jacob Hauken, Inspector",1),activated).
tap_cost(("Jacob Hauken, Inspector",1)).
instruction(("Jacob Hauken, Inspector",1),1,game,might(cards)).
instruction(("Jacob Hauken, Inspector",1),1,self,might(traits)).
instruction(("Jacob Hauken, Inspector",1),1,self,might(size)).
instruction(("Jacob Hauken, Inspector",1),1,self,might(presence)).
instruction(("Jacob Hauken, Inspector",1),1,self,might(counters)).
face_of("Jacob Hauken, Inspector","Jacob Hauken, Inspector // Hauken's Insight",1).

card("Jacques le Vert").
legal("Jacques le Vert").
printed_size("Jacques le Vert",3,2).
mana_value("Jacques le Vert",4).
cost_symbol("Jacques le Vert",1,r).
cost_symbol("Jacques le Vert",2,g).
cost_symbol("Jacques le Vert",3,w).
identity("Jacques le Vert",w).
identity("Jacques le Vert",r).
identity("Jacques le Vert",g).
printed("Jacques le Vert",supertype(legendary)).
printed("Jacques le Vert",type(creature)).
printed("Jacques le Vert",subtype(creature,"Human")).
printed("Jacques le Vert",subtype(creature,"Warrior")).
printed("Jacques le Vert",color(w)).
printed("Jacques le Vert",color(r)).
printed("Jacques le Vert",color(g)).
printed("Jacques le Vert",ability(("Jacques le Vert",1))).
ability(("Jacques le Vert",1),static).
continuous(("Jacques le Vert",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Jacques le Vert",1),1,boost(0,2)).

card("Jadar, Ghoulcaller of Nephalia").
legal("Jadar, Ghoulcaller of Nephalia").
printed_size("Jadar, Ghoulcaller of Nephalia",1,1).
mana_value("Jadar, Ghoulcaller of Nephalia",2).
cost_symbol("Jadar, Ghoulcaller of Nephalia",1,b).
identity("Jadar, Ghoulcaller of Nephalia",b).
printed("Jadar, Ghoulcaller of Nephalia",supertype(legendary)).
printed("Jadar, Ghoulcaller of Nephalia",type(creature)).
printed("Jadar, Ghoulcaller of Nephalia",subtype(creature,"Human")).
printed("Jadar, Ghoulcaller of Nephalia",subtype(creature,"Wizard")).
printed("Jadar, Ghoulcaller of Nephalia",color(b)).
printed("Jadar, Ghoulcaller of Nephalia",ability(("Jadar, Ghoulcaller of Nephalia",1))).
ability(("Jadar, Ghoulcaller of Nephalia",1),triggered).
may_trigger(("Jadar, Ghoulcaller of Nephalia",1),turn_ends(you)).
triggers_if(("Jadar, Ghoulcaller of Nephalia",1),non(exists(filter(battlefield(you),both(type(creature),keyword("decayed")))))).
instruction(("Jadar, Ghoulcaller of Nephalia",1),1,game,might(newcomers)).

card("Jaddi Lifestrider").
legal("Jaddi Lifestrider").
printed_size("Jaddi Lifestrider",2,8).
mana_value("Jaddi Lifestrider",5).
cost_symbol("Jaddi Lifestrider",1,g).
identity("Jaddi Lifestrider",g).
printed("Jaddi Lifestrider",type(creature)).
printed("Jaddi Lifestrider",subtype(creature,"Elemental")).
printed("Jaddi Lifestrider",color(g)).
printed("Jaddi Lifestrider",ability(("Jaddi Lifestrider",1))).
ability(("Jaddi Lifestrider",1),triggered).
triggers(("Jaddi Lifestrider",1),enters(filter(self,anything))).
instruction(("Jaddi Lifestrider",1),1,all,might(tapped)).
instruction(("Jaddi Lifestrider",1),1,game,might(life)).

card("Jaddi Offshoot").
legal("Jaddi Offshoot").
printed_size("Jaddi Offshoot",0,3).
mana_value("Jaddi Offshoot",1).
cost_symbol("Jaddi Offshoot",1,g).
identity("Jaddi Offshoot",g).
printed("Jaddi Offshoot",type(creature)).
printed("Jaddi Offshoot",subtype(creature,"Plant")).
printed("Jaddi Offshoot",color(g)).
printed("Jaddi Offshoot",keyword("defender")).
printed("Jaddi Offshoot",ability(("Jaddi Offshoot",1))).
ability(("Jaddi Offshoot",1),triggered).
triggers(("Jaddi Offshoot",1),enters(filter(battlefield(you),type(land)))).
instruction(("Jaddi Offshoot",1),1,players(you),gain_life(1)).

card("Jade Avenger").
legal("Jade Avenger").
printed_size("Jade Avenger",2,2).
mana_value("Jade Avenger",2).
cost_symbol("Jade Avenger",1,g).
identity("Jade Avenger",g).
printed("Jade Avenger",type(creature)).
printed("Jade Avenger",subtype(creature,"Frog")).
printed("Jade Avenger",subtype(creature,"Samurai")).
printed("Jade Avenger",color(g)).
printed("Jade Avenger",keyword("bushido")).

card("Jade Bearer").
legal("Jade Bearer").
printed_size("Jade Bearer",1,1).
mana_value("Jade Bearer",1).
cost_symbol("Jade Bearer",1,g).
identity("Jade Bearer",g).
printed("Jade Bearer",type(creature)).
printed("Jade Bearer",subtype(creature,"Merfolk")).
printed("Jade Bearer",subtype(creature,"Shaman")).
printed("Jade Bearer",color(g)).
printed("Jade Bearer",ability(("Jade Bearer",1))).
ability(("Jade Bearer",1),triggered).
targeted(("Jade Bearer",1)).
triggers(("Jade Bearer",1),enters(filter(self,anything))).
target(("Jade Bearer",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
target_limit(("Jade Bearer",1),1,not_source).
instruction(("Jade Bearer",1),1,slot(1),put("+1/+1",1)).

card("Jade-Cast Sentinel").
legal("Jade-Cast Sentinel").
printed_size("Jade-Cast Sentinel",1,5).
mana_value("Jade-Cast Sentinel",4).
printed("Jade-Cast Sentinel",type(artifact)).
printed("Jade-Cast Sentinel",type(creature)).
printed("Jade-Cast Sentinel",subtype(creature,"Ape")).
printed("Jade-Cast Sentinel",subtype(creature,"Snake")).
printed("Jade-Cast Sentinel",keyword("reach")).
printed("Jade-Cast Sentinel",ability(("Jade-Cast Sentinel",1))).
ability(("Jade-Cast Sentinel",1),activated).
tap_cost(("Jade-Cast Sentinel",1)).
targeted(("Jade-Cast Sentinel",1)).
target(("Jade-Cast Sentinel",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Jade-Cast Sentinel",1),1,slot(1),might(presence)).
instruction(("Jade-Cast Sentinel",1),1,game,might(cards)).

card("Jade Guardian").
legal("Jade Guardian").
printed_size("Jade Guardian",2,2).
mana_value("Jade Guardian",4).
cost_symbol("Jade Guardian",1,g).
identity("Jade Guardian",g).
printed("Jade Guardian",type(creature)).
printed("Jade Guardian",subtype(creature,"Merfolk")).
printed("Jade Guardian",subtype(creature,"Shaman")).
printed("Jade Guardian",color(g)).
printed("Jade Guardian",keyword("hexproof")).
printed("Jade Guardian",ability(("Jade Guardian",1))).
ability(("Jade Guardian",1),triggered).
targeted(("Jade Guardian",1)).
triggers(("Jade Guardian",1),enters(filter(self,anything))).
target(("Jade Guardian",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Jade Guardian",1),1,slot(1),put("+1/+1",1)).

card("Jade Idol").
legal("Jade Idol").
mana_value("Jade Idol",4).
printed("Jade Idol",type(artifact)).
printed("Jade Idol",ability(("Jade Idol",1))).
ability(("Jade Idol",1),triggered).
lasting(("Jade Idol",1)).
on_source(("Jade Idol",1)).
continuous(("Jade Idol",1),1,filter(target,anything),always).
change(("Jade Idol",1),1,clear(subtypes(creature))).
change(("Jade Idol",1),1,add(subtype(creature,"Spirit"))).
change(("Jade Idol",1),1,add(type(artifact))).
change(("Jade Idol",1),1,add(type(creature))).
change(("Jade Idol",1),1,set_size(4,4)).
triggers(("Jade Idol",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Jade Idol",1),1,self,begin(turn)).
instruction(("Jade Idol",1),1,self,otherwise(brief(traits))).
instruction(("Jade Idol",1),1,self,otherwise(brief(size))).
instruction(("Jade Idol",1),1,self,otherwise(presence)).
instruction(("Jade Idol",1),1,self,otherwise(counters)).

card("Jade Leech").
legal("Jade Leech").
printed_size("Jade Leech",5,5).
mana_value("Jade Leech",4).
cost_symbol("Jade Leech",1,g).
cost_symbol("Jade Leech",2,g).
identity("Jade Leech",g).
printed("Jade Leech",type(creature)).
printed("Jade Leech",subtype(creature,"Leech")).
printed("Jade Leech",color(g)).
printed("Jade Leech",ability(("Jade Leech",1))).
ability(("Jade Leech",1),static).

card("Jade Mage").
legal("Jade Mage").
printed_size("Jade Mage",2,1).
mana_value("Jade Mage",2).
cost_symbol("Jade Mage",1,g).
identity("Jade Mage",g).
printed("Jade Mage",type(creature)).
printed("Jade Mage",subtype(creature,"Human")).
printed("Jade Mage",subtype(creature,"Shaman")).
printed("Jade Mage",color(g)).
printed("Jade Mage",ability(("Jade Mage",1))).
ability(("Jade Mage",1),activated).
instruction(("Jade Mage",1),1,game,might(newcomers)).

card("Jade Monolith").
legal("Jade Monolith").
mana_value("Jade Monolith",4).
printed("Jade Monolith",type(artifact)).
printed("Jade Monolith",ability(("Jade Monolith",1))).
ability(("Jade Monolith",1),activated).
targeted(("Jade Monolith",1)).
target(("Jade Monolith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jade Monolith",1),1,future,might(damage)).
instruction(("Jade Monolith",1),1,game,might(life)).
instruction(("Jade Monolith",1),1,future,might(shield)).

card("Jade Orb of Dragonkind").
legal("Jade Orb of Dragonkind").
mana_value("Jade Orb of Dragonkind",3).
cost_symbol("Jade Orb of Dragonkind",1,g).
identity("Jade Orb of Dragonkind",g).
printed("Jade Orb of Dragonkind",type(artifact)).
printed("Jade Orb of Dragonkind",color(g)).
printed("Jade Orb of Dragonkind",ability(("Jade Orb of Dragonkind",1))).
ability(("Jade Orb of Dragonkind",1),activated).
tap_cost(("Jade Orb of Dragonkind",1)).
adds(("Jade Orb of Dragonkind",1),mana(g,1)).
lasting(("Jade Orb of Dragonkind",1)).
continuous(("Jade Orb of Dragonkind",1),1,filter(target,anything),always).
change(("Jade Orb of Dragonkind",1),1,add(keyword("hexproof"))).
instruction(("Jade Orb of Dragonkind",1),1,game,might(mana)).
instruction(("Jade Orb of Dragonkind",1),1,future,might(counters)).
instruction(("Jade Orb of Dragonkind",1),1,future,might(traits)).

card("Jade Seedstones").
legal("Jade Seedstones").
mana_value("Jade Seedstones",4).
cost_symbol("Jade Seedstones",1,g).
identity("Jade Seedstones",g).
printed("Jade Seedstones",type(artifact)).
printed("Jade Seedstones",color(g)).
printed("Jade Seedstones",keyword("craft")).
printed("Jade Seedstones",ability(("Jade Seedstones",1))).
ability(("Jade Seedstones",1),triggered).
targeted(("Jade Seedstones",1)).
triggers(("Jade Seedstones",1),enters(filter(self,anything))).
target(("Jade Seedstones",1),1,1,3,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jade Seedstones",1),1,slot(1),might(counters)).
face_of("Jade Seedstones","Jade Seedstones // Jadeheart Attendant",1).

card("Jade Statue").
legal("Jade Statue").
mana_value("Jade Statue",4).
printed("Jade Statue",type(artifact)).
printed("Jade Statue",ability(("Jade Statue",1))).
ability(("Jade Statue",1),activated).
lasting(("Jade Statue",1)).
on_source(("Jade Statue",1)).
continuous(("Jade Statue",1),1,filter(target,anything),always).
change(("Jade Statue",1),1,clear(subtypes(creature))).
change(("Jade Statue",1),1,add(subtype(creature,"Golem"))).
change(("Jade Statue",1),1,add(type(artifact))).
change(("Jade Statue",1),1,add(type(creature))).
change(("Jade Statue",1),1,set_size(3,6)).
instruction(("Jade Statue",1),1,self,might(traits)).
instruction(("Jade Statue",1),1,self,might(size)).
instruction(("Jade Statue",1),1,self,might(presence)).
instruction(("Jade Statue",1),1,self,might(counters)).

card("Jadecraft Artisan").
legal("Jadecraft Artisan").
printed_size("Jadecraft Artisan",3,3).
mana_value("Jadecraft Artisan",4).
cost_symbol("Jadecraft Artisan",1,g).
identity("Jadecraft Artisan",g).
printed("Jadecraft Artisan",type(creature)).
printed("Jadecraft Artisan",subtype(creature,"Merfolk")).
printed("Jadecraft Artisan",subtype(creature,"Shaman")).
printed("Jadecraft Artisan",color(g)).
printed("Jadecraft Artisan",ability(("Jadecraft Artisan",1))).
ability(("Jadecraft Artisan",1),triggered).
targeted(("Jadecraft Artisan",1)).
lasting(("Jadecraft Artisan",1)).
continuous(("Jadecraft Artisan",1),1,filter(target,anything),always).
change(("Jadecraft Artisan",1),1,boost(2,2)).
triggers(("Jadecraft Artisan",1),enters(filter(self,anything))).
target(("Jadecraft Artisan",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jadecraft Artisan",1),1,slot(1),boost(2,2)).

card("Jaded Analyst").
legal("Jaded Analyst").
printed_size("Jaded Analyst",3,2).
mana_value("Jaded Analyst",2).
cost_symbol("Jaded Analyst",1,u).
identity("Jaded Analyst",u).
printed("Jaded Analyst",type(creature)).
printed("Jaded Analyst",subtype(creature,"Human")).
printed("Jaded Analyst",subtype(creature,"Detective")).
printed("Jaded Analyst",color(u)).
printed("Jaded Analyst",keyword("defender")).
printed("Jaded Analyst",ability(("Jaded Analyst",1))).
ability(("Jaded Analyst",1),triggered).
lasting(("Jaded Analyst",1)).
on_source(("Jaded Analyst",1)).
continuous(("Jaded Analyst",1),1,filter(target,anything),always).
change(("Jaded Analyst",1),1,remove(keyword("defender"))).
change(("Jaded Analyst",1),1,add(keyword("vigilance"))).
may_trigger(("Jaded Analyst",1),drawing).
instruction(("Jaded Analyst",1),1,self,might(brief(traits))).

card("Jaded Response").
legal("Jaded Response").
mana_value("Jaded Response",2).
cost_symbol("Jaded Response",1,u).
identity("Jaded Response",u).
printed("Jaded Response",type(instant)).
printed("Jaded Response",color(u)).
printed("Jaded Response",ability(("Jaded Response",1))).
ability(("Jaded Response",1),spell).
targeted(("Jaded Response",1)).
target(("Jaded Response",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Jaded Response",1),1,all,might(stack)).

card("Jaded Sell-Sword").
legal("Jaded Sell-Sword").
printed_size("Jaded Sell-Sword",4,3).
mana_value("Jaded Sell-Sword",4).
cost_symbol("Jaded Sell-Sword",1,r).
identity("Jaded Sell-Sword",r).
printed("Jaded Sell-Sword",type(creature)).
printed("Jaded Sell-Sword",subtype(creature,"Dragon")).
printed("Jaded Sell-Sword",subtype(creature,"Warrior")).
printed("Jaded Sell-Sword",color(r)).
printed("Jaded Sell-Sword",ability(("Jaded Sell-Sword",1))).
ability(("Jaded Sell-Sword",1),triggered).
lasting(("Jaded Sell-Sword",1)).
on_source(("Jaded Sell-Sword",1)).
continuous(("Jaded Sell-Sword",1),1,filter(target,anything),always).
change(("Jaded Sell-Sword",1),1,add(keyword("first strike"))).
change(("Jaded Sell-Sword",1),1,add(keyword("haste"))).
triggers(("Jaded Sell-Sword",1),enters(filter(self,anything))).
triggers_if(("Jaded Sell-Sword",1),unknown).
instruction(("Jaded Sell-Sword",1),1,self,grant("first strike")).
instruction(("Jaded Sell-Sword",1),1,self,grant("haste")).

card("Jadeheart Attendant").
legal("Jadeheart Attendant").
printed_size("Jadeheart Attendant",7,7).
mana_value("Jadeheart Attendant",4).
costless("Jadeheart Attendant").
identity("Jadeheart Attendant",g).
printed("Jadeheart Attendant",type(artifact)).
printed("Jadeheart Attendant",type(creature)).
printed("Jadeheart Attendant",subtype(creature,"Golem")).
printed("Jadeheart Attendant",color(g)).
printed("Jadeheart Attendant",ability(("Jadeheart Attendant",1))).
ability(("Jadeheart Attendant",1),triggered).
triggers(("Jadeheart Attendant",1),enters(filter(self,anything))).
instruction(("Jadeheart Attendant",1),1,game,might(life)).
face_of("Jadeheart Attendant","Jade Seedstones // Jadeheart Attendant",2).

card("Jadelight Ranger").
legal("Jadelight Ranger").
printed_size("Jadelight Ranger",2,1).
mana_value("Jadelight Ranger",3).
cost_symbol("Jadelight Ranger",1,g).
cost_symbol("Jadelight Ranger",2,g).
identity("Jadelight Ranger",g).
printed("Jadelight Ranger",type(creature)).
printed("Jadelight Ranger",subtype(creature,"Merfolk")).
printed("Jadelight Ranger",subtype(creature,"Scout")).
printed("Jadelight Ranger",subtype(creature,"Ranger")).
printed("Jadelight Ranger",color(g)).
printed("Jadelight Ranger",ability(("Jadelight Ranger",1))).
ability(("Jadelight Ranger",1),triggered).
triggers(("Jadelight Ranger",1),enters(filter(self,anything))).
instruction(("Jadelight Ranger",1),1,game,might(cards)).
instruction(("Jadelight Ranger",1),1,self,might(counters)).

card("Jadelight Spelunker").
legal("Jadelight Spelunker").
printed_size("Jadelight Spelunker",1,1).
mana_value("Jadelight Spelunker",1).
cost_symbol("Jadelight Spelunker",1,g).
identity("Jadelight Spelunker",g).
printed("Jadelight Spelunker",type(creature)).
printed("Jadelight Spelunker",subtype(creature,"Merfolk")).
printed("Jadelight Spelunker",subtype(creature,"Scout")).
printed("Jadelight Spelunker",color(g)).
printed("Jadelight Spelunker",ability(("Jadelight Spelunker",1))).
ability(("Jadelight Spelunker",1),triggered).
triggers(("Jadelight Spelunker",1),enters(filter(self,anything))).
instruction(("Jadelight Spelunker",1),1,game,might(cards)).
instruction(("Jadelight Spelunker",1),1,self,might(counters)).
x_symbols("Jadelight Spelunker",1).

card("Jadzi, Oracle of Arcavios").
legal("Jadzi, Oracle of Arcavios").
printed_size("Jadzi, Oracle of Arcavios",5,5).
mana_value("Jadzi, Oracle of Arcavios",8).
cost_symbol("Jadzi, Oracle of Arcavios",1,u).
cost_symbol("Jadzi, Oracle of Arcavios",2,u).
identity("Jadzi, Oracle of Arcavios",u).
identity("Jadzi, Oracle of Arcavios",g).
printed("Jadzi, Oracle of Arcavios",supertype(legendary)).
printed("Jadzi, Oracle of Arcavios",type(creature)).
printed("Jadzi, Oracle of Arcavios",subtype(creature,"Human")).
printed("Jadzi, Oracle of Arcavios",subtype(creature,"Wizard")).
printed("Jadzi, Oracle of Arcavios",color(u)).
printed("Jadzi, Oracle of Arcavios",ability(("Jadzi, Oracle of Arcavios",1))).
ability(("Jadzi, Oracle of Arcavios",1),activated).
cost(("Jadzi, Oracle of Arcavios",1),give(discard,1,filter(hand(you),anything))).
instruction(("Jadzi, Oracle of Arcavios",1),1,self,move(bounce)).
printed("Jadzi, Oracle of Arcavios",ability(("Jadzi, Oracle of Arcavios",2))).
ability(("Jadzi, Oracle of Arcavios",2),triggered).
triggers(("Jadzi, Oracle of Arcavios",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Jadzi, Oracle of Arcavios",2),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Jadzi, Oracle of Arcavios",2),1,future,might(anything)).
face_of("Jadzi, Oracle of Arcavios","Jadzi, Oracle of Arcavios // Journey to the Oracle",1).

card("Jadzi, Steward of Fate").
printed_size("Jadzi, Steward of Fate",2,4).
mana_value("Jadzi, Steward of Fate",3).
cost_symbol("Jadzi, Steward of Fate",1,u).
identity("Jadzi, Steward of Fate",u).
printed("Jadzi, Steward of Fate",supertype(legendary)).
printed("Jadzi, Steward of Fate",type(creature)).
printed("Jadzi, Steward of Fate",subtype(creature,"Human")).
printed("Jadzi, Steward of Fate",subtype(creature,"Wizard")).
printed("Jadzi, Steward of Fate",color(u)).
printed("Jadzi, Steward of Fate",ability(("Jadzi, Steward of Fate",1))).
ability(("Jadzi, Steward of Fate",1),static).
printed("Jadzi, Steward of Fate",ability(("Jadzi, Steward of Fate",2))).
ability(("Jadzi, Steward of Fate",2),triggered).
triggers(("Jadzi, Steward of Fate",2),enters(filter(self,anything))).
instruction(("Jadzi, Steward of Fate",2),1,game,draw).
instruction(("Jadzi, Steward of Fate",2),2,game,might(cards)).
face_of("Jadzi, Steward of Fate","Jadzi, Steward of Fate // Oracle's Gift",1).

card("Jagged Barrens").
legal("Jagged Barrens").
identity("Jagged Barrens",b).
identity("Jagged Barrens",r).
printed("Jagged Barrens",type(land)).
printed("Jagged Barrens",subtype(land,"Desert")).
printed("Jagged Barrens",ability(("Jagged Barrens",1))).
ability(("Jagged Barrens",1),static).
on_entering(("Jagged Barrens",1)).
instruction(("Jagged Barrens",1),1,self,tap).
printed("Jagged Barrens",ability(("Jagged Barrens",2))).
ability(("Jagged Barrens",2),triggered).
targeted(("Jagged Barrens",2)).
triggers(("Jagged Barrens",2),enters(filter(self,anything))).
target(("Jagged Barrens",2),1,1,1,player(opponents)).
instruction(("Jagged Barrens",2),1,slot(1),damage(1)).
printed("Jagged Barrens",ability(("Jagged Barrens",3))).
ability(("Jagged Barrens",3),activated).
tap_cost(("Jagged Barrens",3)).
adds(("Jagged Barrens",3),mana(or(b,r),1)).
instruction(("Jagged Barrens",3),1,game,might(mana)).

card("Jagged Lightning").
legal("Jagged Lightning").
mana_value("Jagged Lightning",5).
cost_symbol("Jagged Lightning",1,r).
cost_symbol("Jagged Lightning",2,r).
identity("Jagged Lightning",r).
printed("Jagged Lightning",type(sorcery)).
printed("Jagged Lightning",color(r)).
printed("Jagged Lightning",ability(("Jagged Lightning",1))).
ability(("Jagged Lightning",1),spell).
targeted(("Jagged Lightning",1)).
target(("Jagged Lightning",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jagged Lightning",1),1,slot(1),damage(3)).

card("Jagged Poppet").
legal("Jagged Poppet").
printed_size("Jagged Poppet",3,4).
mana_value("Jagged Poppet",3).
cost_symbol("Jagged Poppet",1,b).
cost_symbol("Jagged Poppet",2,r).
identity("Jagged Poppet",b).
identity("Jagged Poppet",r).
printed("Jagged Poppet",type(creature)).
printed("Jagged Poppet",subtype(creature,"Ogre")).
printed("Jagged Poppet",subtype(creature,"Warrior")).
printed("Jagged Poppet",color(b)).
printed("Jagged Poppet",color(r)).
printed("Jagged Poppet",ability(("Jagged Poppet",1))).
ability(("Jagged Poppet",1),triggered).
may_trigger(("Jagged Poppet",1),damage).
instruction(("Jagged Poppet",1),1,game,might(cards)).
printed("Jagged Poppet",ability(("Jagged Poppet",2))).
ability(("Jagged Poppet",2),triggered).

card("Jagged-Scar Archers").
legal("Jagged-Scar Archers").
printed_size("Jagged-Scar Archers",0,0).
mana_value("Jagged-Scar Archers",3).
cost_symbol("Jagged-Scar Archers",1,g).
cost_symbol("Jagged-Scar Archers",2,g).
identity("Jagged-Scar Archers",g).
printed("Jagged-Scar Archers",type(creature)).
printed("Jagged-Scar Archers",subtype(creature,"Elf")).
printed("Jagged-Scar Archers",subtype(creature,"Archer")).
printed("Jagged-Scar Archers",color(g)).
printed("Jagged-Scar Archers",ability(("Jagged-Scar Archers",1))).
ability(("Jagged-Scar Archers",1),static).
continuous(("Jagged-Scar Archers",1),1,filter(self,anything),always).
change(("Jagged-Scar Archers",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Elf"))),count(filter(battlefield(you),subtype(creature,"Elf"))))).
printed("Jagged-Scar Archers",ability(("Jagged-Scar Archers",2))).
ability(("Jagged-Scar Archers",2),activated).
tap_cost(("Jagged-Scar Archers",2)).
targeted(("Jagged-Scar Archers",2)).
target(("Jagged-Scar Archers",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Jagged-Scar Archers",2),1,slot(1),damage(total(power,filter(self,anything)))).
frail("Jagged-Scar Archers").

card("Jagwasp Swarm").
legal("Jagwasp Swarm").
printed_size("Jagwasp Swarm",3,2).
mana_value("Jagwasp Swarm",4).
cost_symbol("Jagwasp Swarm",1,b).
identity("Jagwasp Swarm",b).
printed("Jagwasp Swarm",type(creature)).
printed("Jagwasp Swarm",subtype(creature,"Insect")).
printed("Jagwasp Swarm",color(b)).
printed("Jagwasp Swarm",keyword("flying")).

card("Jaheira, Friend of the Forest").
legal("Jaheira, Friend of the Forest").
printed_size("Jaheira, Friend of the Forest",2,3).
mana_value("Jaheira, Friend of the Forest",3).
cost_symbol("Jaheira, Friend of the Forest",1,g).
identity("Jaheira, Friend of the Forest",g).
printed("Jaheira, Friend of the Forest",supertype(legendary)).
printed("Jaheira, Friend of the Forest",type(creature)).
printed("Jaheira, Friend of the Forest",subtype(creature,"Human")).
printed("Jaheira, Friend of the Forest",subtype(creature,"Elf")).
printed("Jaheira, Friend of the Forest",subtype(creature,"Druid")).
printed("Jaheira, Friend of the Forest",color(g)).
printed("Jaheira, Friend of the Forest",keyword("choose a background")).
printed("Jaheira, Friend of the Forest",ability(("Jaheira, Friend of the Forest",1))).
ability(("Jaheira, Friend of the Forest",1),static).
ability(("Jaheira, Friend of the Forest",2),activated).
tap_cost(("Jaheira, Friend of the Forest",2)).
adds(("Jaheira, Friend of the Forest",2),mana(g,1)).
instruction(("Jaheira, Friend of the Forest",2),1,game,might(mana)).
continuous(("Jaheira, Friend of the Forest",1),1,filter(only(battlefield(you),token),anything),always).
change(("Jaheira, Friend of the Forest",1),1,add(ability(("Jaheira, Friend of the Forest",2)))).

card("Jaheira, Harper Emissary").
printed_size("Jaheira, Harper Emissary",2,3).
mana_value("Jaheira, Harper Emissary",2).
cost_symbol("Jaheira, Harper Emissary",1,g).
identity("Jaheira, Harper Emissary",g).
printed("Jaheira, Harper Emissary",supertype(legendary)).
printed("Jaheira, Harper Emissary",type(creature)).
printed("Jaheira, Harper Emissary",subtype(creature,"Human")).
printed("Jaheira, Harper Emissary",subtype(creature,"Elf")).
printed("Jaheira, Harper Emissary",subtype(creature,"Druid")).
printed("Jaheira, Harper Emissary",color(g)).
printed("Jaheira, Harper Emissary",keyword("specialize")).
printed("Jaheira, Harper Emissary",keyword("hexproof from artifacts and enchantments")).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira, Heroic Harper").
printed_size("Jaheira, Heroic Harper",3,4).
mana_value("Jaheira, Heroic Harper",3).
cost_symbol("Jaheira, Heroic Harper",1,g).
cost_symbol("Jaheira, Heroic Harper",2,w).
identity("Jaheira, Heroic Harper",w).
identity("Jaheira, Heroic Harper",g).
printed("Jaheira, Heroic Harper",supertype(legendary)).
printed("Jaheira, Heroic Harper",type(creature)).
printed("Jaheira, Heroic Harper",subtype(creature,"Human")).
printed("Jaheira, Heroic Harper",subtype(creature,"Elf")).
printed("Jaheira, Heroic Harper",subtype(creature,"Druid")).
printed("Jaheira, Heroic Harper",color(w)).
printed("Jaheira, Heroic Harper",color(g)).
printed("Jaheira, Heroic Harper",keyword("hexproof from artifacts and enchantments")).
printed("Jaheira, Heroic Harper",ability(("Jaheira, Heroic Harper",1))).
ability(("Jaheira, Heroic Harper",1),triggered).
targeted(("Jaheira, Heroic Harper",1)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira, Insightful Harper").
printed_size("Jaheira, Insightful Harper",3,4).
mana_value("Jaheira, Insightful Harper",3).
cost_symbol("Jaheira, Insightful Harper",1,g).
cost_symbol("Jaheira, Insightful Harper",2,u).
identity("Jaheira, Insightful Harper",u).
identity("Jaheira, Insightful Harper",g).
printed("Jaheira, Insightful Harper",supertype(legendary)).
printed("Jaheira, Insightful Harper",type(creature)).
printed("Jaheira, Insightful Harper",subtype(creature,"Human")).
printed("Jaheira, Insightful Harper",subtype(creature,"Elf")).
printed("Jaheira, Insightful Harper",subtype(creature,"Druid")).
printed("Jaheira, Insightful Harper",color(u)).
printed("Jaheira, Insightful Harper",color(g)).
printed("Jaheira, Insightful Harper",keyword("hexproof from artifacts and enchantments")).
printed("Jaheira, Insightful Harper",ability(("Jaheira, Insightful Harper",1))).
ability(("Jaheira, Insightful Harper",1),triggered).
targeted(("Jaheira, Insightful Harper",1)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira, Merciful Harper").
printed_size("Jaheira, Merciful Harper",3,4).
mana_value("Jaheira, Merciful Harper",3).
cost_symbol("Jaheira, Merciful Harper",1,g).
cost_symbol("Jaheira, Merciful Harper",2,g).
identity("Jaheira, Merciful Harper",g).
printed("Jaheira, Merciful Harper",supertype(legendary)).
printed("Jaheira, Merciful Harper",type(creature)).
printed("Jaheira, Merciful Harper",subtype(creature,"Human")).
printed("Jaheira, Merciful Harper",subtype(creature,"Elf")).
printed("Jaheira, Merciful Harper",subtype(creature,"Druid")).
printed("Jaheira, Merciful Harper",color(g)).
printed("Jaheira, Merciful Harper",keyword("hexproof from artifacts and enchantments")).
printed("Jaheira, Merciful Harper",ability(("Jaheira, Merciful Harper",1))).
ability(("Jaheira, Merciful Harper",1),triggered).
targeted(("Jaheira, Merciful Harper",1)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira, Ruthless Harper").
printed_size("Jaheira, Ruthless Harper",3,4).
mana_value("Jaheira, Ruthless Harper",3).
cost_symbol("Jaheira, Ruthless Harper",1,b).
cost_symbol("Jaheira, Ruthless Harper",2,g).
identity("Jaheira, Ruthless Harper",b).
identity("Jaheira, Ruthless Harper",g).
printed("Jaheira, Ruthless Harper",supertype(legendary)).
printed("Jaheira, Ruthless Harper",type(creature)).
printed("Jaheira, Ruthless Harper",subtype(creature,"Human")).
printed("Jaheira, Ruthless Harper",subtype(creature,"Elf")).
printed("Jaheira, Ruthless Harper",subtype(creature,"Druid")).
printed("Jaheira, Ruthless Harper",color(b)).
printed("Jaheira, Ruthless Harper",color(g)).
printed("Jaheira, Ruthless Harper",keyword("hexproof from artifacts and enchantments")).
printed("Jaheira, Ruthless Harper",ability(("Jaheira, Ruthless Harper",1))).
ability(("Jaheira, Ruthless Harper",1),triggered).
targeted(("Jaheira, Ruthless Harper",1)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira, Stirring Harper").
printed_size("Jaheira, Stirring Harper",3,4).
mana_value("Jaheira, Stirring Harper",3).
cost_symbol("Jaheira, Stirring Harper",1,r).
cost_symbol("Jaheira, Stirring Harper",2,g).
identity("Jaheira, Stirring Harper",r).
identity("Jaheira, Stirring Harper",g).
printed("Jaheira, Stirring Harper",supertype(legendary)).
printed("Jaheira, Stirring Harper",type(creature)).
printed("Jaheira, Stirring Harper",subtype(creature,"Human")).
printed("Jaheira, Stirring Harper",subtype(creature,"Elf")).
printed("Jaheira, Stirring Harper",subtype(creature,"Druid")).
printed("Jaheira, Stirring Harper",color(r)).
printed("Jaheira, Stirring Harper",color(g)).
printed("Jaheira, Stirring Harper",keyword("hexproof from artifacts and enchantments")).
printed("Jaheira, Stirring Harper",ability(("Jaheira, Stirring Harper",1))).
ability(("Jaheira, Stirring Harper",1),triggered).
targeted(("Jaheira, Stirring Harper",1)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Jaheira's Respite").
legal("Jaheira's Respite").
mana_value("Jaheira's Respite",5).
cost_symbol("Jaheira's Respite",1,g).
identity("Jaheira's Respite",g).
printed("Jaheira's Respite",type(instant)).
printed("Jaheira's Respite",color(g)).
printed("Jaheira's Respite",ability(("Jaheira's Respite",1))).
ability(("Jaheira's Respite",1),spell).
instruction(("Jaheira's Respite",1),1,game,might(newcomers)).
instruction(("Jaheira's Respite",1),1,game,might(cards)).
instruction(("Jaheira's Respite",1),1,future,might(shield)).

card("Jailbreak").
legal("Jailbreak").
mana_value("Jailbreak",2).
cost_symbol("Jailbreak",1,w).
identity("Jailbreak",w).
printed("Jailbreak",type(sorcery)).
printed("Jailbreak",color(w)).
printed("Jailbreak",ability(("Jailbreak",1))).
ability(("Jailbreak",1),spell).
targeted(("Jailbreak",1)).
target(("Jailbreak",1),1,1,1,roughly(card(unknown))).
instruction(("Jailbreak",1),1,future,might(anything)).

card("Jailbreak Scheme").
legal("Jailbreak Scheme").
mana_value("Jailbreak Scheme",1).
cost_symbol("Jailbreak Scheme",1,u).
identity("Jailbreak Scheme",u).
printed("Jailbreak Scheme",type(sorcery)).
printed("Jailbreak Scheme",color(u)).
printed("Jailbreak Scheme",keyword("spree")).
printed("Jailbreak Scheme",ability(("Jailbreak Scheme",1))).
ability(("Jailbreak Scheme",1),spell).
targeted(("Jailbreak Scheme",1)).
mode_target(("Jailbreak Scheme",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Jailbreak Scheme",1),2,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Jailbreak Scheme",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Jailbreak Scheme",1),1,1,2,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target_limit(("Jailbreak Scheme",1),1,modal).
instruction(("Jailbreak Scheme",1),1,slot(1),might(counters)).
instruction(("Jailbreak Scheme",1),1,slot(1),might(presence)).
instruction(("Jailbreak Scheme",1),1,game,might(cards)).

card("Jalira, Master Polymorphist").
legal("Jalira, Master Polymorphist").
printed_size("Jalira, Master Polymorphist",2,2).
mana_value("Jalira, Master Polymorphist",4).
cost_symbol("Jalira, Master Polymorphist",1,u).
identity("Jalira, Master Polymorphist",u).
printed("Jalira, Master Polymorphist",supertype(legendary)).
printed("Jalira, Master Polymorphist",type(creature)).
printed("Jalira, Master Polymorphist",subtype(creature,"Human")).
printed("Jalira, Master Polymorphist",subtype(creature,"Wizard")).
printed("Jalira, Master Polymorphist",color(u)).
printed("Jalira, Master Polymorphist",ability(("Jalira, Master Polymorphist",1))).
ability(("Jalira, Master Polymorphist",1),activated).
tap_cost(("Jalira, Master Polymorphist",1)).
cost(("Jalira, Master Polymorphist",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Jalira, Master Polymorphist",1),1,future,might(anything)).

card("Jalira's Show").
printed("Jalira's Show",type(plane)).
printed("Jalira's Show",subtype(plane,"Las")).
printed("Jalira's Show",subtype(plane,"Vegas")).
printed("Jalira's Show",ability(("Jalira's Show",1))).
ability(("Jalira's Show",1),triggered).
printed("Jalira's Show",ability(("Jalira's Show",2))).
ability(("Jalira's Show",2),triggered).
targeted(("Jalira's Show",2)).

card("Jalum Grifter").
printed_size("Jalum Grifter",3,5).
mana_value("Jalum Grifter",5).
cost_symbol("Jalum Grifter",1,r).
cost_symbol("Jalum Grifter",2,r).
identity("Jalum Grifter",r).
printed("Jalum Grifter",supertype(legendary)).
printed("Jalum Grifter",type(creature)).
printed("Jalum Grifter",subtype(creature,"Devil")).
printed("Jalum Grifter",color(r)).
printed("Jalum Grifter",ability(("Jalum Grifter",1))).
ability(("Jalum Grifter",1),activated).
tap_cost(("Jalum Grifter",1)).
targeted(("Jalum Grifter",1)).
target(("Jalum Grifter",1),1,1,1,player(opponents)).
target(("Jalum Grifter",1),2,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Jalum Grifter",1),1,all,might(presence)).
instruction(("Jalum Grifter",1),1,slot(1),might(presence)).
instruction(("Jalum Grifter",1),1,self,might(presence)).
instruction(("Jalum Grifter",1),1,game,might(cards)).
instruction(("Jalum Grifter",1),1,slot(2),might(presence)).

card("Jalum Tome").
legal("Jalum Tome").
mana_value("Jalum Tome",3).
printed("Jalum Tome",type(artifact)).
printed("Jalum Tome",subtype(artifact,"Book")).
printed("Jalum Tome",ability(("Jalum Tome",1))).
ability(("Jalum Tome",1),activated).
tap_cost(("Jalum Tome",1)).
instruction(("Jalum Tome",1),1,game,draw).
instruction(("Jalum Tome",1),2,game,might(cards)).

card("James, Wandering Dad").
legal("James, Wandering Dad").
printed_size("James, Wandering Dad",2,4).
mana_value("James, Wandering Dad",3).
cost_symbol("James, Wandering Dad",1,u).
identity("James, Wandering Dad",u).
printed("James, Wandering Dad",supertype(legendary)).
printed("James, Wandering Dad",type(creature)).
printed("James, Wandering Dad",subtype(creature,"Human")).
printed("James, Wandering Dad",subtype(creature,"Scientist")).
printed("James, Wandering Dad",color(u)).
printed("James, Wandering Dad",ability(("James, Wandering Dad",1))).
ability(("James, Wandering Dad",1),activated).
tap_cost(("James, Wandering Dad",1)).
adds(("James, Wandering Dad",1),mana(c,2)).
spending(("James, Wandering Dad",1),only_to(activate(anything))).
instruction(("James, Wandering Dad",1),1,game,might(mana)).
face_of("James, Wandering Dad","James, Wandering Dad // Follow Him",1).

card("Jamie McCrimmon").
legal("Jamie McCrimmon").
printed_size("Jamie McCrimmon",2,2).
mana_value("Jamie McCrimmon",3).
cost_symbol("Jamie McCrimmon",1,g).
identity("Jamie McCrimmon",g).
printed("Jamie McCrimmon",supertype(legendary)).
printed("Jamie McCrimmon",type(creature)).
printed("Jamie McCrimmon",subtype(creature,"Human")).
printed("Jamie McCrimmon",subtype(creature,"Warrior")).
printed("Jamie McCrimmon",color(g)).
printed("Jamie McCrimmon",keyword("trample")).
printed("Jamie McCrimmon",keyword("doctor's companion")).
printed("Jamie McCrimmon",ability(("Jamie McCrimmon",1))).
ability(("Jamie McCrimmon",1),triggered).
lasting(("Jamie McCrimmon",1)).
on_source(("Jamie McCrimmon",1)).
unmodelled(("Jamie McCrimmon",1),size,filter(target,anything)).
triggers(("Jamie McCrimmon",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Jamie McCrimmon",1),1,self,might(brief(size))).

card("Jamming Device").
printed("Jamming Device",type(artifact)).
printed("Jamming Device",subtype(artifact,"Contraption")).
printed("Jamming Device",ability(("Jamming Device",1))).
ability(("Jamming Device",1),triggered).
targeted(("Jamming Device",1)).
lasting(("Jamming Device",1)).
continuous(("Jamming Device",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Jamming Device",1),1,boost(-1,-1)).

card("Jamuraan Lion").
legal("Jamuraan Lion").
printed_size("Jamuraan Lion",3,1).
mana_value("Jamuraan Lion",3).
cost_symbol("Jamuraan Lion",1,w).
identity("Jamuraan Lion",w).
printed("Jamuraan Lion",type(creature)).
printed("Jamuraan Lion",subtype(creature,"Cat")).
printed("Jamuraan Lion",color(w)).
printed("Jamuraan Lion",ability(("Jamuraan Lion",1))).
ability(("Jamuraan Lion",1),activated).
tap_cost(("Jamuraan Lion",1)).
targeted(("Jamuraan Lion",1)).
target(("Jamuraan Lion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Jan Jansen, Chaos Crafter").
legal("Jan Jansen, Chaos Crafter").
printed_size("Jan Jansen, Chaos Crafter",3,3).
mana_value("Jan Jansen, Chaos Crafter",3).
cost_symbol("Jan Jansen, Chaos Crafter",1,r).
cost_symbol("Jan Jansen, Chaos Crafter",2,w).
cost_symbol("Jan Jansen, Chaos Crafter",3,b).
identity("Jan Jansen, Chaos Crafter",w).
identity("Jan Jansen, Chaos Crafter",b).
identity("Jan Jansen, Chaos Crafter",r).
printed("Jan Jansen, Chaos Crafter",supertype(legendary)).
printed("Jan Jansen, Chaos Crafter",type(creature)).
printed("Jan Jansen, Chaos Crafter",subtype(creature,"Gnome")).
printed("Jan Jansen, Chaos Crafter",subtype(creature,"Artificer")).
printed("Jan Jansen, Chaos Crafter",color(w)).
printed("Jan Jansen, Chaos Crafter",color(b)).
printed("Jan Jansen, Chaos Crafter",color(r)).
printed("Jan Jansen, Chaos Crafter",keyword("haste")).
printed("Jan Jansen, Chaos Crafter",ability(("Jan Jansen, Chaos Crafter",1))).
ability(("Jan Jansen, Chaos Crafter",1),activated).
tap_cost(("Jan Jansen, Chaos Crafter",1)).
cost(("Jan Jansen, Chaos Crafter",1),give(sacrifice,1,filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Jan Jansen, Chaos Crafter",1),1,game,might(newcomers)).
printed("Jan Jansen, Chaos Crafter",ability(("Jan Jansen, Chaos Crafter",2))).
ability(("Jan Jansen, Chaos Crafter",2),activated).
tap_cost(("Jan Jansen, Chaos Crafter",2)).
cost(("Jan Jansen, Chaos Crafter",2),give(sacrifice,1,filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Jan Jansen, Chaos Crafter",2),1,game,might(newcomers)).

card("Jandor's Ring").
legal("Jandor's Ring").
mana_value("Jandor's Ring",6).
printed("Jandor's Ring",type(artifact)).
printed("Jandor's Ring",ability(("Jandor's Ring",1))).
ability(("Jandor's Ring",1),activated).
tap_cost(("Jandor's Ring",1)).
cost(("Jandor's Ring",1),unknown).
instruction(("Jandor's Ring",1),1,game,draw).

card("Jandor's Saddlebags").
legal("Jandor's Saddlebags").
mana_value("Jandor's Saddlebags",2).
printed("Jandor's Saddlebags",type(artifact)).
printed("Jandor's Saddlebags",ability(("Jandor's Saddlebags",1))).
ability(("Jandor's Saddlebags",1),activated).
tap_cost(("Jandor's Saddlebags",1)).
targeted(("Jandor's Saddlebags",1)).
target(("Jandor's Saddlebags",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jandor's Saddlebags",1),1,slot(1),untap).

card("Jangling Automaton").
legal("Jangling Automaton").
printed_size("Jangling Automaton",3,2).
mana_value("Jangling Automaton",3).
printed("Jangling Automaton",type(artifact)).
printed("Jangling Automaton",type(creature)).
printed("Jangling Automaton",subtype(creature,"Construct")).
printed("Jangling Automaton",ability(("Jangling Automaton",1))).
ability(("Jangling Automaton",1),triggered).

card("Janjeet Sentry").
legal("Janjeet Sentry").
printed_size("Janjeet Sentry",2,3).
mana_value("Janjeet Sentry",3).
cost_symbol("Janjeet Sentry",1,u).
identity("Janjeet Sentry",u).
printed("Janjeet Sentry",type(creature)).
printed("Janjeet Sentry",subtype(creature,"Vedalken")).
printed("Janjeet Sentry",subtype(creature,"Soldier")).
printed("Janjeet Sentry",color(u)).
printed("Janjeet Sentry",ability(("Janjeet Sentry",1))).
ability(("Janjeet Sentry",1),triggered).
triggers(("Janjeet Sentry",1),enters(filter(self,anything))).
instruction(("Janjeet Sentry",1),1,game,might(life)).
printed("Janjeet Sentry",ability(("Janjeet Sentry",2))).
ability(("Janjeet Sentry",2),activated).
tap_cost(("Janjeet Sentry",2)).
targeted(("Janjeet Sentry",2)).
cost(("Janjeet Sentry",2),pay("energy",2)).
target(("Janjeet Sentry",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Janjeet Sentry",2),1,slot(1),might(tapped)).

card("Jar of Eyeballs").
legal("Jar of Eyeballs").
mana_value("Jar of Eyeballs",3).
printed("Jar of Eyeballs",type(artifact)).
printed("Jar of Eyeballs",ability(("Jar of Eyeballs",1))).
ability(("Jar of Eyeballs",1),triggered).
triggers(("Jar of Eyeballs",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Jar of Eyeballs",1),1,self,put("eyeball",2)).
printed("Jar of Eyeballs",ability(("Jar of Eyeballs",2))).
ability(("Jar of Eyeballs",2),activated).
tap_cost(("Jar of Eyeballs",2)).
cost(("Jar of Eyeballs",2),remove("eyeball",all)).
instruction(("Jar of Eyeballs",2),1,game,might(cards)).

card("Jarad, Golgari Lich Lord").
legal("Jarad, Golgari Lich Lord").
printed_size("Jarad, Golgari Lich Lord",2,2).
mana_value("Jarad, Golgari Lich Lord",4).
cost_symbol("Jarad, Golgari Lich Lord",1,b).
cost_symbol("Jarad, Golgari Lich Lord",2,b).
cost_symbol("Jarad, Golgari Lich Lord",3,g).
cost_symbol("Jarad, Golgari Lich Lord",4,g).
identity("Jarad, Golgari Lich Lord",b).
identity("Jarad, Golgari Lich Lord",g).
printed("Jarad, Golgari Lich Lord",supertype(legendary)).
printed("Jarad, Golgari Lich Lord",type(creature)).
printed("Jarad, Golgari Lich Lord",subtype(creature,"Zombie")).
printed("Jarad, Golgari Lich Lord",subtype(creature,"Elf")).
printed("Jarad, Golgari Lich Lord",color(b)).
printed("Jarad, Golgari Lich Lord",color(g)).
printed("Jarad, Golgari Lich Lord",ability(("Jarad, Golgari Lich Lord",1))).
ability(("Jarad, Golgari Lich Lord",1),static).
continuous(("Jarad, Golgari Lich Lord",1),1,filter(self,anything),always).
change(("Jarad, Golgari Lich Lord",1),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Jarad, Golgari Lich Lord",ability(("Jarad, Golgari Lich Lord",2))).
ability(("Jarad, Golgari Lich Lord",2),activated).
cost(("Jarad, Golgari Lich Lord",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Jarad, Golgari Lich Lord",2),1,game,might(life)).
printed("Jarad, Golgari Lich Lord",ability(("Jarad, Golgari Lich Lord",3))).
ability(("Jarad, Golgari Lich Lord",3),activated).
cost(("Jarad, Golgari Lich Lord",3),unknown).
restriction(("Jarad, Golgari Lich Lord",3),elsewhere).

card("Jarad's Orders").
legal("Jarad's Orders").
mana_value("Jarad's Orders",4).
cost_symbol("Jarad's Orders",1,b).
cost_symbol("Jarad's Orders",2,g).
identity("Jarad's Orders",b).
identity("Jarad's Orders",g).
printed("Jarad's Orders",type(sorcery)).
printed("Jarad's Orders",color(b)).
printed("Jarad's Orders",color(g)).
printed("Jarad's Orders",ability(("Jarad's Orders",1))).
ability(("Jarad's Orders",1),spell).
instruction(("Jarad's Orders",1),1,game,might(cards)).

card("Jaraku the Interloper").
legal("Jaraku the Interloper").
printed_size("Jaraku the Interloper",3,4).
mana_value("Jaraku the Interloper",3).
cost_symbol("Jaraku the Interloper",1,u).
cost_symbol("Jaraku the Interloper",2,u).
identity("Jaraku the Interloper",u).
printed("Jaraku the Interloper",supertype(legendary)).
printed("Jaraku the Interloper",type(creature)).
printed("Jaraku the Interloper",subtype(creature,"Spirit")).
printed("Jaraku the Interloper",color(u)).
printed("Jaraku the Interloper",ability(("Jaraku the Interloper",1))).
ability(("Jaraku the Interloper",1),activated).
targeted(("Jaraku the Interloper",1)).
cost(("Jaraku the Interloper",1),remove("ki",1)).
target(("Jaraku the Interloper",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Jaraku the Interloper",1),1,slot(1),might(stack)).
instruction(("Jaraku the Interloper",1),1,self,might(stack)).
face_of("Jaraku the Interloper","Callow Jushi // Jaraku the Interloper",2).

card("Jared Carthalion").
legal("Jared Carthalion").
mana_value("Jared Carthalion",5).
cost_symbol("Jared Carthalion",1,w).
cost_symbol("Jared Carthalion",2,u).
cost_symbol("Jared Carthalion",3,b).
cost_symbol("Jared Carthalion",4,r).
cost_symbol("Jared Carthalion",5,g).
identity("Jared Carthalion",w).
identity("Jared Carthalion",u).
identity("Jared Carthalion",b).
identity("Jared Carthalion",r).
identity("Jared Carthalion",g).
printed("Jared Carthalion",supertype(legendary)).
printed("Jared Carthalion",type(planeswalker)).
printed("Jared Carthalion",subtype(planeswalker,"Jared")).
printed("Jared Carthalion",color(w)).
printed("Jared Carthalion",color(u)).
printed("Jared Carthalion",color(b)).
printed("Jared Carthalion",color(r)).
printed("Jared Carthalion",color(g)).
printed("Jared Carthalion",ability(("Jared Carthalion",1))).
ability(("Jared Carthalion",1),loyalty).
cost(("Jared Carthalion",1),put("loyalty",1)).
instruction(("Jared Carthalion",1),1,game,might(newcomers)).
printed("Jared Carthalion",ability(("Jared Carthalion",2))).
ability(("Jared Carthalion",2),loyalty).
targeted(("Jared Carthalion",2)).
cost(("Jared Carthalion",2),remove("loyalty",3)).
target(("Jared Carthalion",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jared Carthalion",2),1,slot(1),might(counters)).
printed("Jared Carthalion",ability(("Jared Carthalion",3))).
ability(("Jared Carthalion",3),loyalty).
targeted(("Jared Carthalion",3)).
cost(("Jared Carthalion",3),remove("loyalty",6)).
target(("Jared Carthalion",3),1,1,1,card(filter(graveyard(you),at_least(color_count,2)))).
instruction(("Jared Carthalion",3),1,slot(1),might(presence)).
instruction(("Jared Carthalion",3),1,game,might(cards)).
instruction(("Jared Carthalion",3),1,game,might(newcomers)).
printed("Jared Carthalion",ability(("Jared Carthalion",4))).
ability(("Jared Carthalion",4),static).
starts_with("Jared Carthalion","loyalty",5).

card("Jared Carthalion, True Heir").
legal("Jared Carthalion, True Heir").
printed_size("Jared Carthalion, True Heir",3,3).
mana_value("Jared Carthalion, True Heir",3).
cost_symbol("Jared Carthalion, True Heir",1,r).
cost_symbol("Jared Carthalion, True Heir",2,g).
cost_symbol("Jared Carthalion, True Heir",3,w).
identity("Jared Carthalion, True Heir",w).
identity("Jared Carthalion, True Heir",r).
identity("Jared Carthalion, True Heir",g).
printed("Jared Carthalion, True Heir",supertype(legendary)).
printed("Jared Carthalion, True Heir",type(creature)).
printed("Jared Carthalion, True Heir",subtype(creature,"Human")).
printed("Jared Carthalion, True Heir",subtype(creature,"Warrior")).
printed("Jared Carthalion, True Heir",color(w)).
printed("Jared Carthalion, True Heir",color(r)).
printed("Jared Carthalion, True Heir",color(g)).
printed("Jared Carthalion, True Heir",ability(("Jared Carthalion, True Heir",1))).
ability(("Jared Carthalion, True Heir",1),triggered).
targeted(("Jared Carthalion, True Heir",1)).
triggers(("Jared Carthalion, True Heir",1),enters(filter(self,anything))).
target(("Jared Carthalion, True Heir",1),1,1,1,player(opponents)).
instruction(("Jared Carthalion, True Heir",1),1,game,might(life)).
printed("Jared Carthalion, True Heir",ability(("Jared Carthalion, True Heir",2))).
ability(("Jared Carthalion, True Heir",2),static).
governs(("Jared Carthalion, True Heir",2),unread(damage),all,always).

card("Jareth, Leonine Titan").
legal("Jareth, Leonine Titan").
printed_size("Jareth, Leonine Titan",4,7).
mana_value("Jareth, Leonine Titan",6).
cost_symbol("Jareth, Leonine Titan",1,w).
cost_symbol("Jareth, Leonine Titan",2,w).
cost_symbol("Jareth, Leonine Titan",3,w).
identity("Jareth, Leonine Titan",w).
printed("Jareth, Leonine Titan",supertype(legendary)).
printed("Jareth, Leonine Titan",type(creature)).
printed("Jareth, Leonine Titan",subtype(creature,"Cat")).
printed("Jareth, Leonine Titan",subtype(creature,"Giant")).
printed("Jareth, Leonine Titan",color(w)).
printed("Jareth, Leonine Titan",ability(("Jareth, Leonine Titan",1))).
ability(("Jareth, Leonine Titan",1),triggered).
lasting(("Jareth, Leonine Titan",1)).
on_source(("Jareth, Leonine Titan",1)).
continuous(("Jareth, Leonine Titan",1),1,filter(target,anything),always).
change(("Jareth, Leonine Titan",1),1,boost(7,7)).
printed("Jareth, Leonine Titan",ability(("Jareth, Leonine Titan",2))).
ability(("Jareth, Leonine Titan",2),activated).
lasting(("Jareth, Leonine Titan",2)).
on_source(("Jareth, Leonine Titan",2)).
continuous(("Jareth, Leonine Titan",2),1,filter(target,anything),always).
change(("Jareth, Leonine Titan",2),1,add(keyword("protection from the color of your choice"))).
instruction(("Jareth, Leonine Titan",2),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Jarl of the Forsaken").
legal("Jarl of the Forsaken").
printed_size("Jarl of the Forsaken",3,2).
mana_value("Jarl of the Forsaken",4).
cost_symbol("Jarl of the Forsaken",1,b).
identity("Jarl of the Forsaken",b).
printed("Jarl of the Forsaken",type(creature)).
printed("Jarl of the Forsaken",subtype(creature,"Zombie")).
printed("Jarl of the Forsaken",subtype(creature,"Cleric")).
printed("Jarl of the Forsaken",color(b)).
printed("Jarl of the Forsaken",keyword("flash")).
printed("Jarl of the Forsaken",keyword("foretell")).
printed("Jarl of the Forsaken",ability(("Jarl of the Forsaken",1))).
ability(("Jarl of the Forsaken",1),triggered).
targeted(("Jarl of the Forsaken",1)).
triggers(("Jarl of the Forsaken",1),enters(filter(self,anything))).
target(("Jarl of the Forsaken",1),1,1,1,roughly(permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker)))))).
instruction(("Jarl of the Forsaken",1),1,slot(1),might(presence)).
instruction(("Jarl of the Forsaken",1),1,game,might(cards)).

card("Jarsyl, Dark Age Scion").
printed_size("Jarsyl, Dark Age Scion",3,3).
mana_value("Jarsyl, Dark Age Scion",3).
cost_symbol("Jarsyl, Dark Age Scion",1,r).
cost_symbol("Jarsyl, Dark Age Scion",2,g).
identity("Jarsyl, Dark Age Scion",r).
identity("Jarsyl, Dark Age Scion",g).
printed("Jarsyl, Dark Age Scion",supertype(legendary)).
printed("Jarsyl, Dark Age Scion",type(creature)).
printed("Jarsyl, Dark Age Scion",subtype(creature,"Human")).
printed("Jarsyl, Dark Age Scion",subtype(creature,"Wizard")).
printed("Jarsyl, Dark Age Scion",color(r)).
printed("Jarsyl, Dark Age Scion",color(g)).
printed("Jarsyl, Dark Age Scion",keyword("starting intensity")).
printed("Jarsyl, Dark Age Scion",ability(("Jarsyl, Dark Age Scion",1))).
ability(("Jarsyl, Dark Age Scion",1),triggered).
may_trigger(("Jarsyl, Dark Age Scion",1),turn_ends(you)).
instruction(("Jarsyl, Dark Age Scion",1),1,future,might(anything)).

card("Jarvis, Earth's Mightiest Butler").
printed_size("Jarvis, Earth's Mightiest Butler",1,4).
mana_value("Jarvis, Earth's Mightiest Butler",3).
cost_symbol("Jarvis, Earth's Mightiest Butler",1,u).
identity("Jarvis, Earth's Mightiest Butler",u).
printed("Jarvis, Earth's Mightiest Butler",supertype(legendary)).
printed("Jarvis, Earth's Mightiest Butler",type(creature)).
printed("Jarvis, Earth's Mightiest Butler",subtype(creature,"Human")).
printed("Jarvis, Earth's Mightiest Butler",subtype(creature,"Advisor")).
printed("Jarvis, Earth's Mightiest Butler",color(u)).
printed("Jarvis, Earth's Mightiest Butler",ability(("Jarvis, Earth's Mightiest Butler",1))).
ability(("Jarvis, Earth's Mightiest Butler",1),triggered).
triggers(("Jarvis, Earth's Mightiest Butler",1),cast(you,filter(self,subtype(creature,"Hero")))).
instruction(("Jarvis, Earth's Mightiest Butler",1),1,game,draw).

card("Jasconian Isle").
printed_size("Jasconian Isle",3,4).
identity("Jasconian Isle",u).
printed("Jasconian Isle",type(land)).
printed("Jasconian Isle",type(creature)).
printed("Jasconian Isle",subtype(land,"Island")).
printed("Jasconian Isle",subtype(creature,"Fish")).
printed("Jasconian Isle",ability(("Jasconian Isle",1))).
ability(("Jasconian Isle",1),static).
on_entering(("Jasconian Isle",1)).
instruction(("Jasconian Isle",1),1,self,tap).
printed("Jasconian Isle",ability(("Jasconian Isle",2))).
ability(("Jasconian Isle",2),static).
governs(("Jasconian Isle",2),stays_tapped,filter(self,anything),always).
printed("Jasconian Isle",ability(("Jasconian Isle",3))).
ability(("Jasconian Isle",3),triggered).
may_trigger(("Jasconian Isle",3),turn_begins(you)).
instruction(("Jasconian Isle",3),1,self,might(tapped)).

card("Jasmine Boreal").
legal("Jasmine Boreal").
printed_size("Jasmine Boreal",4,5).
mana_value("Jasmine Boreal",5).
cost_symbol("Jasmine Boreal",1,g).
cost_symbol("Jasmine Boreal",2,w).
identity("Jasmine Boreal",w).
identity("Jasmine Boreal",g).
printed("Jasmine Boreal",supertype(legendary)).
printed("Jasmine Boreal",type(creature)).
printed("Jasmine Boreal",subtype(creature,"Human")).
printed("Jasmine Boreal",color(w)).
printed("Jasmine Boreal",color(g)).

card("Jasmine Boreal of the Seven").
legal("Jasmine Boreal of the Seven").
printed_size("Jasmine Boreal of the Seven",2,4).
mana_value("Jasmine Boreal of the Seven",3).
cost_symbol("Jasmine Boreal of the Seven",1,g).
cost_symbol("Jasmine Boreal of the Seven",2,w).
identity("Jasmine Boreal of the Seven",w).
identity("Jasmine Boreal of the Seven",g).
printed("Jasmine Boreal of the Seven",supertype(legendary)).
printed("Jasmine Boreal of the Seven",type(creature)).
printed("Jasmine Boreal of the Seven",subtype(creature,"Human")).
printed("Jasmine Boreal of the Seven",subtype(creature,"Druid")).
printed("Jasmine Boreal of the Seven",color(w)).
printed("Jasmine Boreal of the Seven",color(g)).
printed("Jasmine Boreal of the Seven",ability(("Jasmine Boreal of the Seven",1))).
ability(("Jasmine Boreal of the Seven",1),activated).
tap_cost(("Jasmine Boreal of the Seven",1)).
adds(("Jasmine Boreal of the Seven",1),plus(mana(g,1),mana(w,1))).
spending(("Jasmine Boreal of the Seven",1),only_to(other)).
instruction(("Jasmine Boreal of the Seven",1),1,game,might(mana)).
printed("Jasmine Boreal of the Seven",ability(("Jasmine Boreal of the Seven",2))).
ability(("Jasmine Boreal of the Seven",2),static).

card("Jasmine Dragon Tea Shop").
printed("Jasmine Dragon Tea Shop",type(land)).
printed("Jasmine Dragon Tea Shop",ability(("Jasmine Dragon Tea Shop",1))).
ability(("Jasmine Dragon Tea Shop",1),activated).
tap_cost(("Jasmine Dragon Tea Shop",1)).
adds(("Jasmine Dragon Tea Shop",1),mana(c,1)).
instruction(("Jasmine Dragon Tea Shop",1),1,game,might(mana)).
printed("Jasmine Dragon Tea Shop",ability(("Jasmine Dragon Tea Shop",2))).
ability(("Jasmine Dragon Tea Shop",2),activated).
tap_cost(("Jasmine Dragon Tea Shop",2)).
adds(("Jasmine Dragon Tea Shop",2),mana(any_color,1)).
spending(("Jasmine Dragon Tea Shop",2),only_to(either(cast(subtype(creature,"Ally")),activate(subtype(creature,"Ally"))))).
instruction(("Jasmine Dragon Tea Shop",2),1,game,might(mana)).
printed("Jasmine Dragon Tea Shop",ability(("Jasmine Dragon Tea Shop",3))).
ability(("Jasmine Dragon Tea Shop",3),activated).
tap_cost(("Jasmine Dragon Tea Shop",3)).
instruction(("Jasmine Dragon Tea Shop",3),1,game,might(newcomers)).

card("Jasmine Seer").
legal("Jasmine Seer").
printed_size("Jasmine Seer",1,1).
mana_value("Jasmine Seer",4).
cost_symbol("Jasmine Seer",1,w).
identity("Jasmine Seer",w).
printed("Jasmine Seer",type(creature)).
printed("Jasmine Seer",subtype(creature,"Human")).
printed("Jasmine Seer",subtype(creature,"Wizard")).
printed("Jasmine Seer",color(w)).
printed("Jasmine Seer",ability(("Jasmine Seer",1))).
ability(("Jasmine Seer",1),activated).
tap_cost(("Jasmine Seer",1)).
instruction(("Jasmine Seer",1),1,game,might(life)).

card("Jason Bright, Glowing Prophet").
legal("Jason Bright, Glowing Prophet").
printed_size("Jason Bright, Glowing Prophet",2,3).
mana_value("Jason Bright, Glowing Prophet",3).
cost_symbol("Jason Bright, Glowing Prophet",1,u).
identity("Jason Bright, Glowing Prophet",u).
printed("Jason Bright, Glowing Prophet",supertype(legendary)).
printed("Jason Bright, Glowing Prophet",type(creature)).
printed("Jason Bright, Glowing Prophet",subtype(creature,"Zombie")).
printed("Jason Bright, Glowing Prophet",subtype(creature,"Mutant")).
printed("Jason Bright, Glowing Prophet",subtype(creature,"Advisor")).
printed("Jason Bright, Glowing Prophet",color(u)).
printed("Jason Bright, Glowing Prophet",ability(("Jason Bright, Glowing Prophet",1))).
ability(("Jason Bright, Glowing Prophet",1),triggered).
triggers(("Jason Bright, Glowing Prophet",1),dies(filter(battlefield(you),either(subtype(creature,"Zombie"),subtype(creature,"Mutant"))))).
triggers_if(("Jason Bright, Glowing Prophet",1),unknown).
instruction(("Jason Bright, Glowing Prophet",1),1,game,draw).
printed("Jason Bright, Glowing Prophet",ability(("Jason Bright, Glowing Prophet",2))).
ability(("Jason Bright, Glowing Prophet",2),activated).
targeted(("Jason Bright, Glowing Prophet",2)).
lasting(("Jason Bright, Glowing Prophet",2)).
continuous(("Jason Bright, Glowing Prophet",2),1,filter(target,anything),always).
change(("Jason Bright, Glowing Prophet",2),1,add(keyword("flying"))).
cost(("Jason Bright, Glowing Prophet",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Jason Bright, Glowing Prophet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Jason Bright, Glowing Prophet",2),1,slot(1),put("+1/+1",1)).
instruction(("Jason Bright, Glowing Prophet",2),2,all,might(brief(traits))).
instruction(("Jason Bright, Glowing Prophet",2),2,slot(1),might(brief(traits))).

card("Jaspera Sentinel").
legal("Jaspera Sentinel").
printed_size("Jaspera Sentinel",1,2).
mana_value("Jaspera Sentinel",1).
cost_symbol("Jaspera Sentinel",1,g).
identity("Jaspera Sentinel",g).
printed("Jaspera Sentinel",type(creature)).
printed("Jaspera Sentinel",subtype(creature,"Elf")).
printed("Jaspera Sentinel",subtype(creature,"Rogue")).
printed("Jaspera Sentinel",color(g)).
printed("Jaspera Sentinel",keyword("reach")).
printed("Jaspera Sentinel",ability(("Jaspera Sentinel",1))).
ability(("Jaspera Sentinel",1),activated).
tap_cost(("Jaspera Sentinel",1)).
adds(("Jaspera Sentinel",1),mana(any_color,1)).
cost(("Jaspera Sentinel",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Jaspera Sentinel",1),1,game,might(mana)).

card("Javelin of Lightning").
legal("Javelin of Lightning").
mana_value("Javelin of Lightning",2).
cost_symbol("Javelin of Lightning",1,r).
identity("Javelin of Lightning",r).
printed("Javelin of Lightning",type(artifact)).
printed("Javelin of Lightning",subtype(artifact,"Equipment")).
printed("Javelin of Lightning",color(r)).
printed("Javelin of Lightning",keyword("flash")).
printed("Javelin of Lightning",keyword("equip")).
printed("Javelin of Lightning",ability(("Javelin of Lightning",1))).
ability(("Javelin of Lightning",1),triggered).
targeted(("Javelin of Lightning",1)).
triggers(("Javelin of Lightning",1),enters(filter(self,anything))).
target(("Javelin of Lightning",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Javelin of Lightning",1),1,all,might(traits)).
instruction(("Javelin of Lightning",1),1,all,might(size)).
instruction(("Javelin of Lightning",1),1,all,might(presence)).
printed("Javelin of Lightning",ability(("Javelin of Lightning",2))).
ability(("Javelin of Lightning",2),static).
continuous(("Javelin of Lightning",2),1,filter(attached,anything),your_turn).
change(("Javelin of Lightning",2),1,boost(2,0)).
change(("Javelin of Lightning",2),1,add(keyword("first strike"))).
printed("Javelin of Lightning",ability(("Javelin of Lightning",3))).
ability(("Javelin of Lightning",3),activated).
targeted(("Javelin of Lightning",3)).
target(("Javelin of Lightning",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Javelin of Lightning",3),1,slot(1),attach).

card("Jawbone Duelist").
legal("Jawbone Duelist").
printed_size("Jawbone Duelist",1,1).
mana_value("Jawbone Duelist",2).
cost_symbol("Jawbone Duelist",1,w).
identity("Jawbone Duelist",w).
printed("Jawbone Duelist",type(creature)).
printed("Jawbone Duelist",subtype(creature,"Phyrexian")).
printed("Jawbone Duelist",subtype(creature,"Soldier")).
printed("Jawbone Duelist",color(w)).
printed("Jawbone Duelist",keyword("double strike")).
printed("Jawbone Duelist",keyword("toxic")).

card("Jawbone Skulkin").
legal("Jawbone Skulkin").
printed_size("Jawbone Skulkin",1,1).
mana_value("Jawbone Skulkin",1).
printed("Jawbone Skulkin",type(artifact)).
printed("Jawbone Skulkin",type(creature)).
printed("Jawbone Skulkin",subtype(creature,"Scarecrow")).
printed("Jawbone Skulkin",ability(("Jawbone Skulkin",1))).
ability(("Jawbone Skulkin",1),activated).
targeted(("Jawbone Skulkin",1)).
lasting(("Jawbone Skulkin",1)).
continuous(("Jawbone Skulkin",1),1,filter(target,anything),always).
change(("Jawbone Skulkin",1),1,add(keyword("haste"))).
target(("Jawbone Skulkin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(r),type(creature))))).
instruction(("Jawbone Skulkin",1),1,slot(1),grant("haste")).

card("Jaws of Defeat").
legal("Jaws of Defeat").
mana_value("Jaws of Defeat",4).
cost_symbol("Jaws of Defeat",1,b).
identity("Jaws of Defeat",b).
printed("Jaws of Defeat",type(enchantment)).
printed("Jaws of Defeat",color(b)).
printed("Jaws of Defeat",ability(("Jaws of Defeat",1))).
ability(("Jaws of Defeat",1),triggered).
targeted(("Jaws of Defeat",1)).
triggers(("Jaws of Defeat",1),enters(filter(battlefield(you),type(creature)))).
target(("Jaws of Defeat",1),1,1,1,player(opponents)).
instruction(("Jaws of Defeat",1),1,game,might(life)).

card("Jaws of Stone").
legal("Jaws of Stone").
mana_value("Jaws of Stone",6).
cost_symbol("Jaws of Stone",1,r).
identity("Jaws of Stone",r).
printed("Jaws of Stone",type(sorcery)).
printed("Jaws of Stone",color(r)).
printed("Jaws of Stone",ability(("Jaws of Stone",1))).
ability(("Jaws of Stone",1),spell).
targeted(("Jaws of Stone",1)).
target(("Jaws of Stone",1),1,0,many,any).
instruction(("Jaws of Stone",1),1,slot(1),might(damage)).
instruction(("Jaws of Stone",1),1,game,might(life)).

card("Jaws, Relentless Predator").
printed_size("Jaws, Relentless Predator",5,5).
mana_value("Jaws, Relentless Predator",5).
cost_symbol("Jaws, Relentless Predator",1,r).
cost_symbol("Jaws, Relentless Predator",2,r).
identity("Jaws, Relentless Predator",r).
printed("Jaws, Relentless Predator",supertype(legendary)).
printed("Jaws, Relentless Predator",type(creature)).
printed("Jaws, Relentless Predator",subtype(creature,"Shark")).
printed("Jaws, Relentless Predator",color(r)).
printed("Jaws, Relentless Predator",keyword("trample")).
printed("Jaws, Relentless Predator",keyword("haste")).
printed("Jaws, Relentless Predator",ability(("Jaws, Relentless Predator",1))).
ability(("Jaws, Relentless Predator",1),triggered).
printed("Jaws, Relentless Predator",ability(("Jaws, Relentless Predator",2))).
ability(("Jaws, Relentless Predator",2),triggered).
may_trigger(("Jaws, Relentless Predator",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Jaws, Relentless Predator",2),1,players(opponents),damage(1)).

card("Jaxis, the Troublemaker").
legal("Jaxis, the Troublemaker").
printed_size("Jaxis, the Troublemaker",2,3).
mana_value("Jaxis, the Troublemaker",4).
cost_symbol("Jaxis, the Troublemaker",1,r).
identity("Jaxis, the Troublemaker",r).
printed("Jaxis, the Troublemaker",supertype(legendary)).
printed("Jaxis, the Troublemaker",type(creature)).
printed("Jaxis, the Troublemaker",subtype(creature,"Human")).
printed("Jaxis, the Troublemaker",subtype(creature,"Warrior")).
printed("Jaxis, the Troublemaker",color(r)).
printed("Jaxis, the Troublemaker",keyword("blitz")).
printed("Jaxis, the Troublemaker",ability(("Jaxis, the Troublemaker",1))).
ability(("Jaxis, the Troublemaker",1),activated).
tap_cost(("Jaxis, the Troublemaker",1)).
targeted(("Jaxis, the Troublemaker",1)).
lasting(("Jaxis, the Troublemaker",1)).
ability(("Jaxis, the Troublemaker",2),triggered).
triggers(("Jaxis, the Troublemaker",2),dies(filter(self,anything))).
instruction(("Jaxis, the Troublemaker",2),1,game,draw).
continuous(("Jaxis, the Troublemaker",1),1,filter(target,anything),always).
change(("Jaxis, the Troublemaker",1),1,add(keyword("haste"))).
change(("Jaxis, the Troublemaker",1),1,add(ability(("Jaxis, the Troublemaker",2)))).
cost(("Jaxis, the Troublemaker",1),give(discard,1,filter(hand(you),anything))).
target(("Jaxis, the Troublemaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Jaxis, the Troublemaker",1),1,not_source).
instruction(("Jaxis, the Troublemaker",1),1,future,might(anything)).

card("Jaya Ballard").
legal("Jaya Ballard").
mana_value("Jaya Ballard",5).
cost_symbol("Jaya Ballard",1,r).
cost_symbol("Jaya Ballard",2,r).
cost_symbol("Jaya Ballard",3,r).
identity("Jaya Ballard",r).
printed("Jaya Ballard",supertype(legendary)).
printed("Jaya Ballard",type(planeswalker)).
printed("Jaya Ballard",subtype(planeswalker,"Jaya")).
printed("Jaya Ballard",color(r)).
printed("Jaya Ballard",ability(("Jaya Ballard",1))).
ability(("Jaya Ballard",1),loyalty).
adds(("Jaya Ballard",1),mana(r,3)).
spending(("Jaya Ballard",1),only_to(cast(either(type(instant),type(sorcery))))).
cost(("Jaya Ballard",1),put("loyalty",1)).
instruction(("Jaya Ballard",1),1,game,might(mana)).
printed("Jaya Ballard",ability(("Jaya Ballard",2))).
ability(("Jaya Ballard",2),loyalty).
cost(("Jaya Ballard",2),put("loyalty",1)).
instruction(("Jaya Ballard",2),1,game,might(cards)).
printed("Jaya Ballard",ability(("Jaya Ballard",3))).
ability(("Jaya Ballard",3),loyalty).
cost(("Jaya Ballard",3),remove("loyalty",8)).
instruction(("Jaya Ballard",3),1,future,might(anything)).
starts_with("Jaya Ballard","loyalty",5).

card("Jaya Ballard Avatar").
printed("Jaya Ballard Avatar",type(vanguard)).
printed("Jaya Ballard Avatar",ability(("Jaya Ballard Avatar",1))).
ability(("Jaya Ballard Avatar",1),activated).
targeted(("Jaya Ballard Avatar",1)).
cost(("Jaya Ballard Avatar",1),x).
restriction(("Jaya Ballard Avatar",1),each_turn(1)).
target(("Jaya Ballard Avatar",1),1,1,1,any).
instruction(("Jaya Ballard Avatar",1),1,slot(1),might(damage)).
instruction(("Jaya Ballard Avatar",1),1,game,might(life)).

card("Jaya Ballard Emblem").
token_card("Jaya Ballard Emblem").
printed("Jaya Ballard Emblem",ability(("Jaya Ballard Emblem",1))).
ability(("Jaya Ballard Emblem",1),static).

card("Jaya Ballard, Task Mage").
legal("Jaya Ballard, Task Mage").
printed_size("Jaya Ballard, Task Mage",2,2).
mana_value("Jaya Ballard, Task Mage",3).
cost_symbol("Jaya Ballard, Task Mage",1,r).
cost_symbol("Jaya Ballard, Task Mage",2,r).
identity("Jaya Ballard, Task Mage",r).
printed("Jaya Ballard, Task Mage",supertype(legendary)).
printed("Jaya Ballard, Task Mage",type(creature)).
printed("Jaya Ballard, Task Mage",subtype(creature,"Human")).
printed("Jaya Ballard, Task Mage",subtype(creature,"Spellshaper")).
printed("Jaya Ballard, Task Mage",color(r)).
printed("Jaya Ballard, Task Mage",ability(("Jaya Ballard, Task Mage",1))).
ability(("Jaya Ballard, Task Mage",1),activated).
tap_cost(("Jaya Ballard, Task Mage",1)).
targeted(("Jaya Ballard, Task Mage",1)).
cost(("Jaya Ballard, Task Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Jaya Ballard, Task Mage",1),1,1,1,permanent(filter(battlefield(everyone),color(u)))).
instruction(("Jaya Ballard, Task Mage",1),1,slot(1),move(destroy)).
printed("Jaya Ballard, Task Mage",ability(("Jaya Ballard, Task Mage",2))).
ability(("Jaya Ballard, Task Mage",2),activated).
tap_cost(("Jaya Ballard, Task Mage",2)).
targeted(("Jaya Ballard, Task Mage",2)).
cost(("Jaya Ballard, Task Mage",2),give(discard,1,filter(hand(you),anything))).
target(("Jaya Ballard, Task Mage",2),1,1,1,any).
instruction(("Jaya Ballard, Task Mage",2),1,slot(1),damage(3)).
printed("Jaya Ballard, Task Mage",ability(("Jaya Ballard, Task Mage",3))).
ability(("Jaya Ballard, Task Mage",3),activated).
tap_cost(("Jaya Ballard, Task Mage",3)).
cost(("Jaya Ballard, Task Mage",3),give(discard,1,filter(hand(you),anything))).
instruction(("Jaya Ballard, Task Mage",3),1,each(filter(battlefield(everyone),type(creature))),damage(6)).
instruction(("Jaya Ballard, Task Mage",3),1,players(everyone),damage(6)).

card("Jaya, Fiery Negotiator").
legal("Jaya, Fiery Negotiator").
mana_value("Jaya, Fiery Negotiator",4).
cost_symbol("Jaya, Fiery Negotiator",1,r).
cost_symbol("Jaya, Fiery Negotiator",2,r).
identity("Jaya, Fiery Negotiator",r).
printed("Jaya, Fiery Negotiator",supertype(legendary)).
printed("Jaya, Fiery Negotiator",type(planeswalker)).
printed("Jaya, Fiery Negotiator",subtype(planeswalker,"Jaya")).
printed("Jaya, Fiery Negotiator",color(r)).
printed("Jaya, Fiery Negotiator",ability(("Jaya, Fiery Negotiator",1))).
ability(("Jaya, Fiery Negotiator",1),loyalty).
cost(("Jaya, Fiery Negotiator",1),put("loyalty",1)).
instruction(("Jaya, Fiery Negotiator",1),1,game,might(newcomers)).
printed("Jaya, Fiery Negotiator",ability(("Jaya, Fiery Negotiator",2))).
ability(("Jaya, Fiery Negotiator",2),loyalty).
cost(("Jaya, Fiery Negotiator",2),remove("loyalty",1)).
instruction(("Jaya, Fiery Negotiator",2),1,game,might(cards)).
printed("Jaya, Fiery Negotiator",ability(("Jaya, Fiery Negotiator",3))).
ability(("Jaya, Fiery Negotiator",3),loyalty).
targeted(("Jaya, Fiery Negotiator",3)).
cost(("Jaya, Fiery Negotiator",3),remove("loyalty",2)).
target(("Jaya, Fiery Negotiator",3),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Jaya, Fiery Negotiator",3),1,future,might(damage)).
instruction(("Jaya, Fiery Negotiator",3),1,game,might(life)).
printed("Jaya, Fiery Negotiator",ability(("Jaya, Fiery Negotiator",4))).
ability(("Jaya, Fiery Negotiator",4),loyalty).
cost(("Jaya, Fiery Negotiator",4),remove("loyalty",8)).
instruction(("Jaya, Fiery Negotiator",4),1,future,might(anything)).
starts_with("Jaya, Fiery Negotiator","loyalty",4).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Jaya, Fiery Negotiator Emblem").
token_card("Jaya, Fiery Negotiator Emblem").
printed("Jaya, Fiery Negotiator Emblem",ability(("Jaya, Fiery Negotiator Emblem",1))).
ability(("Jaya, Fiery Negotiator Emblem",1),triggered).

card("Jaya, Venerated Firemage").
legal("Jaya, Venerated Firemage").
mana_value("Jaya, Venerated Firemage",5).
cost_symbol("Jaya, Venerated Firemage",1,r).
identity("Jaya, Venerated Firemage",r).
printed("Jaya, Venerated Firemage",supertype(legendary)).
printed("Jaya, Venerated Firemage",type(planeswalker)).
printed("Jaya, Venerated Firemage",subtype(planeswalker,"Jaya")).
printed("Jaya, Venerated Firemage",color(r)).
printed("Jaya, Venerated Firemage",ability(("Jaya, Venerated Firemage",1))).
ability(("Jaya, Venerated Firemage",1),static).
governs(("Jaya, Venerated Firemage",1),unread(damage),all,always).
printed("Jaya, Venerated Firemage",ability(("Jaya, Venerated Firemage",2))).
ability(("Jaya, Venerated Firemage",2),loyalty).
targeted(("Jaya, Venerated Firemage",2)).
cost(("Jaya, Venerated Firemage",2),remove("loyalty",2)).
target(("Jaya, Venerated Firemage",2),1,1,1,any).
instruction(("Jaya, Venerated Firemage",2),1,slot(1),damage(2)).
starts_with("Jaya, Venerated Firemage","loyalty",5).

card("Jaya's Firenado").
legal("Jaya's Firenado").
mana_value("Jaya's Firenado",5).
cost_symbol("Jaya's Firenado",1,r).
identity("Jaya's Firenado",r).
printed("Jaya's Firenado",type(sorcery)).
printed("Jaya's Firenado",color(r)).
printed("Jaya's Firenado",ability(("Jaya's Firenado",1))).
ability(("Jaya's Firenado",1),spell).
targeted(("Jaya's Firenado",1)).
target(("Jaya's Firenado",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Jaya's Firenado",1),1,slot(1),damage(5)).

card("Jaya's Greeting").
legal("Jaya's Greeting").
mana_value("Jaya's Greeting",2).
cost_symbol("Jaya's Greeting",1,r).
identity("Jaya's Greeting",r).
printed("Jaya's Greeting",type(instant)).
printed("Jaya's Greeting",color(r)).
printed("Jaya's Greeting",ability(("Jaya's Greeting",1))).
ability(("Jaya's Greeting",1),spell).
targeted(("Jaya's Greeting",1)).
target(("Jaya's Greeting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Jaya's Greeting",1),1,slot(1),damage(3)).

card("Jaya's Immolating Inferno").
legal("Jaya's Immolating Inferno").
mana_value("Jaya's Immolating Inferno",2).
cost_symbol("Jaya's Immolating Inferno",1,r).
cost_symbol("Jaya's Immolating Inferno",2,r).
identity("Jaya's Immolating Inferno",r).
printed("Jaya's Immolating Inferno",supertype(legendary)).
printed("Jaya's Immolating Inferno",type(sorcery)).
printed("Jaya's Immolating Inferno",color(r)).
printed("Jaya's Immolating Inferno",ability(("Jaya's Immolating Inferno",1))).
ability(("Jaya's Immolating Inferno",1),spell).
targeted(("Jaya's Immolating Inferno",1)).
target(("Jaya's Immolating Inferno",1),1,0,3,any).
instruction(("Jaya's Immolating Inferno",1),1,slot(1),damage(x)).
x_symbols("Jaya's Immolating Inferno",1).

card("Jaya's Phoenix").
legal("Jaya's Phoenix").
printed_size("Jaya's Phoenix",3,3).
mana_value("Jaya's Phoenix",5).
cost_symbol("Jaya's Phoenix",1,r).
identity("Jaya's Phoenix",r).
printed("Jaya's Phoenix",type(creature)).
printed("Jaya's Phoenix",subtype(creature,"Phoenix")).
printed("Jaya's Phoenix",color(r)).
printed("Jaya's Phoenix",keyword("flying")).
printed("Jaya's Phoenix",keyword("haste")).
printed("Jaya's Phoenix",ability(("Jaya's Phoenix",1))).
ability(("Jaya's Phoenix",1),triggered).
printed("Jaya's Phoenix",ability(("Jaya's Phoenix",2))).
ability(("Jaya's Phoenix",2),triggered).
triggers(("Jaya's Phoenix",2),cast(you,filter(self,type(planeswalker)))).
works_elsewhere(("Jaya's Phoenix",2)).
instruction(("Jaya's Phoenix",2),1,future,might(anything)).

card("Jayemdae Tome").
legal("Jayemdae Tome").
mana_value("Jayemdae Tome",4).
printed("Jayemdae Tome",type(artifact)).
printed("Jayemdae Tome",subtype(artifact,"Book")).
printed("Jayemdae Tome",ability(("Jayemdae Tome",1))).
ability(("Jayemdae Tome",1),activated).
tap_cost(("Jayemdae Tome",1)).
instruction(("Jayemdae Tome",1),1,game,draw).

card("Jazal Goldmane").
legal("Jazal Goldmane").
printed_size("Jazal Goldmane",4,4).
mana_value("Jazal Goldmane",4).
cost_symbol("Jazal Goldmane",1,w).
cost_symbol("Jazal Goldmane",2,w).
identity("Jazal Goldmane",w).
printed("Jazal Goldmane",supertype(legendary)).
printed("Jazal Goldmane",type(creature)).
printed("Jazal Goldmane",subtype(creature,"Cat")).
printed("Jazal Goldmane",subtype(creature,"Warrior")).
printed("Jazal Goldmane",color(w)).
printed("Jazal Goldmane",keyword("first strike")).
printed("Jazal Goldmane",ability(("Jazal Goldmane",1))).
ability(("Jazal Goldmane",1),activated).
lasting(("Jazal Goldmane",1)).
unmodelled(("Jazal Goldmane",1),size,filter(only(battlefield(you),attacking),type(creature))).
instruction(("Jazal Goldmane",1),1,all,might(brief(size))).

